import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';
import type { Game } from './game.ts';
import { applyInput, type Change, isStored, passTime, type Position, stackOf, topOf } from './position.ts';
import type { Recording } from './recording.ts';

interface Bookmark<State> {
  readonly position: Position<State>;
  /** How many inputs lie behind it. */
  readonly done: number;
}

/** A step is an input, or up to a minute of waiting. None takes long, so a caller can stop between any two. */
const LONGEST_WAIT_MS = 60_000;
const STEPS_PER_BOOKMARK = 500;

export const damagedReplay = (zh: string, en: string) =>
  new InputError(phrase(`回放已损坏：${zh}`, `the replay is damaged: ${en}`));

/** Recomputes a recorded game from its inputs. Every method throws an InputError where they break the rules. */
export class Playback<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  position: Position<State>;
  private done = 0;
  private readonly bookmarks: Bookmark<State>[] = [];
  private sinceBookmark = 0;
  private readonly allowsUndo: boolean;
  private readonly undos: number;
  readonly game: Game<Options, State, Action, Event>;
  readonly recording: Recording<Options, State, Action>;
  private readonly spareHistory: number;

  /**
   * It begins on the board as the player first saw it. Of the undo history it keeps what the inputs could
   * still reach, and `spareHistory` states more.
   */
  constructor(
    game: Game<Options, State, Action, Event>,
    recording: Recording<Options, State, Action>,
    spareHistory = 0,
  ) {
    this.game = game;
    this.recording = recording;
    this.spareHistory = spareHistory;
    const { options, seed, inputs } = recording;
    this.position = { state: game.start(options, seed), elapsed: 0 };
    this.allowsUndo = game.mode(options).allowsUndo ?? false;
    this.undos = inputs.reduce((count, [, input]) => (input === 'undo' ? count + 1 : count), 0);
    if (this.dealIsNext) this.applyNext();
    this.bookmarks.push({ position: this.position, done: this.done });
  }

  get finished(): boolean {
    return this.done === this.recording.inputs.length && this.position.elapsed >= this.recording.elapsed;
  }

  /** From 0 to 1. */
  get progress(): number {
    const { inputs, elapsed } = this.recording;
    return (this.done / Math.max(1, inputs.length) + this.position.elapsed / Math.max(1, elapsed)) / 2;
  }

  /** Whether the next input sets out a board, and is not the player's. */
  get dealIsNext(): boolean {
    const input = this.recording.inputs.at(this.done)?.[1];
    if (input === undefined || input === 'undo' || input === 'redo') return false;
    return isStored(input) || (this.game.isDeal?.(input) ?? false);
  }

  /** Goes to the latest known position from which `step` leads to `time`. The start lies before every move. */
  jumpTowards(time: number): void {
    const bookmark = this.bookmarks.findLast(({ position }) => position.elapsed < time) ?? this.bookmarks[0];
    const { elapsed } = this.position;
    if (time > elapsed && bookmark.done <= this.done && bookmark.position.elapsed <= elapsed) return;
    this.position = bookmark.position;
    this.done = bookmark.done;
    this.sinceBookmark = 0;
  }

  /** Takes one step towards `time`, and says what there is to show of it. Undefined once it is there. */
  step(time = Infinity): { events: readonly Event[]; changed: boolean } | undefined {
    const { inputs, elapsed: end } = this.recording;
    const { elapsed } = this.position;
    const [at, input] = inputs.at(this.done) ?? [Infinity, undefined];
    const until = Math.min(time, end, at);
    let shown;
    if (at === until && (at <= elapsed || isStored(input)))
      shown = { events: this.applyNext(), changed: true };
    else if (until <= elapsed) return undefined;
    else if (isStored(input)) {
      // What happened before a stored position is not known, so the picture stands still until then.
      this.position = { ...this.position, elapsed: until };
      shown = { events: [], changed: false };
    } else {
      const { position, events, due } = passTime(
        this.game,
        this.position,
        Math.min(LONGEST_WAIT_MS, until - elapsed),
      );
      if (position.elapsed === elapsed)
        throw at === Infinity ? this.wrongResult() : this.wrongInput(this.done + 1);
      this.position = position;
      shown = { events, changed: due };
    }
    this.keepBookmark();
    return shown;
  }

  playTo(time: number): void {
    while (this.step(time));
  }

  /** Plays to the end, and throws unless that is the end which was recorded. */
  verify(): Position<State> {
    const { game, recording } = this;
    this.playTo(recording.elapsed);
    const [found, claimed] = [game.status(this.position.state), game.status(recording.state)];
    const arrived = this.finished && this.position.elapsed === recording.elapsed;
    if (arrived && found.phase === claimed.phase && found.score === claimed.score) return this.position;
    throw this.wrongResult();
  }

  private applyNext(): readonly Event[] {
    const { position } = this;
    const [at, input] = this.recording.inputs[this.done++];
    let change: Change<State, Event> | undefined;
    if (isStored<State>(input)) {
      const { state, past } = input.stored;
      const history = this.allowsUndo ? stackOf(past, position.past) : undefined;
      if (at >= position.elapsed) change = { position: { state, elapsed: at, past: history }, events: [] };
    } else if (at === position.elapsed) change = applyInput(this.game, position, input, this.allowsUndo);
    if (!change) throw this.wrongInput(this.done);
    this.position = change.position;
    return change.events;
  }

  private keepBookmark(): void {
    if (++this.sinceBookmark < STEPS_PER_BOOKMARK) return;
    this.sinceBookmark = 0;
    const last = this.bookmarks[this.bookmarks.length - 1];
    if (this.done <= last.done && this.position.elapsed <= last.position.elapsed) return;
    // Cutting the history copies it, which is worth while only where that leaves little.
    const reach = this.undos + this.spareHistory;
    if (reach <= 4 * STEPS_PER_BOOKMARK)
      this.position = { ...this.position, past: stackOf(topOf(this.position.past, reach)) };
    // A playback that is after the history goes one way only, and bookmarks would keep every state alive.
    if (this.spareHistory === 0) this.bookmarks.push({ position: this.position, done: this.done });
  }

  private wrongInput(number: number) {
    return damagedReplay(`第 ${number} 步不合规则`, `input ${number} breaks the rules`);
  }

  private wrongResult() {
    return damagedReplay('其中的操作得不出所记的结果', 'its inputs do not lead to its result');
  }
}
