import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';
import type { Game } from './game.ts';
import { applyInput, passTime, type Position } from './position.ts';
import { canPlayBack, type Recording } from './recording.ts';

interface Bookmark<State> {
  readonly position: Position<State>;
  /** How many inputs lie behind it. */
  readonly done: number;
}

const INPUTS_PER_BOOKMARK = 500;

/** Recomputes a recorded game from its inputs. One that cannot be played back rests on its last position. */
export class Playback<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  position: Position<State>;
  private done = 0;
  private readonly bookmarks: Bookmark<State>[];
  private readonly allowsUndo: boolean;

  constructor(
    readonly game: Game<Options, State, Action, Event>,
    readonly recording: Recording<Options, State, Action>,
  ) {
    const { options, seed, state, elapsed, inputs } = recording;
    const playable = canPlayBack(game, recording);
    this.position = playable ? { state: game.start(options, seed), elapsed: 0 } : { state, elapsed };
    this.done = playable ? 0 : inputs.length;
    this.bookmarks = [{ position: this.position, done: this.done }];
    this.allowsUndo = game.mode(options).allowsUndo ?? false;
  }

  /** Goes to any moment, forward or back. Throws an InputError where the inputs break the rules. */
  seek(time: number): void {
    const bookmark = this.bookmarks.findLast(({ position }) => position.elapsed <= time) ?? this.bookmarks[0];
    if (time < this.position.elapsed || bookmark.done > this.done) {
      this.position = bookmark.position;
      this.done = bookmark.done;
    }
    this.playTo(time);
  }

  /** Plays forward, telling `onStep` of every state on the way. */
  playTo(time: number, onStep?: (events: readonly Event[], byInput: boolean) => void): void {
    const { inputs, elapsed } = this.recording;
    const wait = (until: number) => {
      if (until <= this.position.elapsed) return;
      const { position, events } = passTime(this.game, this.position, until - this.position.elapsed);
      this.position = position;
      onStep?.(events, false);
    };
    const end = Math.min(time, elapsed);
    while (this.done < inputs.length && inputs[this.done][0] <= end) {
      const [at, input] = inputs[this.done];
      wait(at);
      const change =
        this.position.elapsed === at
          ? applyInput(this.game, this.position, input, this.allowsUndo)
          : undefined;
      const number = ++this.done;
      if (!change) {
        throw new InputError(
          phrase(
            `回放已损坏：第 ${number} 步不合规则`,
            `the replay is damaged: input ${number} breaks the rules`,
          ),
        );
      }
      this.position = change.position;
      if (this.done === this.bookmarks.length * INPUTS_PER_BOOKMARK) {
        this.bookmarks.push({ position: this.position, done: this.done });
      }
      onStep?.(change.events, true);
    }
    wait(end);
  }

  /** Plays to the end, and throws an InputError unless that is the end which was recorded. */
  verify(): Position<State> {
    const { game, recording } = this;
    this.playTo(recording.elapsed);
    const [found, claimed] = [game.status(this.position.state), game.status(recording.state)];
    const finished = this.done === recording.inputs.length && this.position.elapsed === recording.elapsed;
    if (finished && found.phase === claimed.phase && found.score === claimed.score) return this.position;
    throw new InputError(
      phrase(
        '回放已损坏：其中的操作得不出所记的结果',
        'the replay is damaged: its inputs do not lead to its result',
      ),
    );
  }
}
