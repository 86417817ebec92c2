import { InputError } from '../input-error.ts';
import { type Game, isOver, type Mark, type Mode, type Status } from './game.ts';
import { Playback } from './playback.ts';
import { applyInput, type Input, type Logged, passTime, type Position } from './position.ts';
import { canPlayBack, type Recording, type Snapshot } from './recording.ts';

type Origin<Options> = Omit<Snapshot<Options>, 'state' | 'elapsed'>;

/** One game as it is being played: its position, its undo history and the log of its inputs. */
export class Playthrough<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly mode: Mode;

  private constructor(
    readonly game: Game<Options, State, Action, Event>,
    private origin: Origin<Options>,
    private position: Position<State>,
    private readonly log: Logged<Action>[],
  ) {
    this.mode = game.mode(origin.options);
  }

  static begin<O, S, A, E>(game: Game<O, S, A, E>, options: O, seed: number, id: string) {
    const origin = { id, game: game.id, version: game.version, options, seed, marks: [], logged: true };
    const playthrough = new Playthrough(game, origin, { state: game.start(options, seed), elapsed: 0 }, []);
    playthrough.callDealer();
    return playthrough;
  }

  static resume<O, S, A, E>(game: Game<O, S, A, E>, recording: Recording<O, S, A>) {
    const { state, elapsed, inputs, ...origin } = recording;
    const playthrough = new Playthrough(game, origin, { state, elapsed }, [...inputs]);
    // The undo history is not stored: the log holds it.
    if (playthrough.mode.allowsUndo)
      playthrough.position = playthrough.recompute(recording) ?? { state, elapsed };
    return playthrough;
  }

  get id(): string {
    return this.origin.id;
  }
  get options(): Options {
    return this.origin.options;
  }
  get state(): State {
    return this.position.state;
  }
  get elapsed(): number {
    return this.position.elapsed;
  }
  get inputs(): readonly Logged<Action>[] {
    return this.log;
  }
  get status(): Status {
    return this.game.status(this.state);
  }
  get marks(): readonly Mark[] {
    return [...this.origin.marks, ...(this.status.marks ?? [])];
  }
  get canUndo(): boolean {
    return this.position.past !== undefined && !isOver(this.status.phase);
  }
  get canRedo(): boolean {
    return this.position.future !== undefined && !isOver(this.status.phase);
  }
  /** Whether the player would lose anything if this game were thrown away. */
  get inProgress(): boolean {
    const { phase } = this.status;
    return !isOver(phase) && (phase !== 'ready' || this.elapsed > 0);
  }

  /** The states that undo would pass through, the latest first. */
  *history(): Generator<State> {
    for (let stack = this.position.past; stack; stack = stack.rest) yield stack.top;
  }

  /** The events of an input and of any deal that follows it, or undefined when it is not allowed now. */
  play(input: Input<Action>): readonly Event[] | undefined {
    const events = isOver(this.status.phase) ? undefined : this.apply(input);
    if (!events) return undefined;
    if (input === 'undo') this.mark('undo');
    return [...events, ...this.callDealer()];
  }

  advance(ms: number): readonly Event[] {
    const { position, events } = passTime(this.game, this.position, ms);
    this.position = position;
    return events;
  }

  /** The same game just after its latest deal, or undefined if it has none to return to. */
  restarted(id: string): Playthrough<Options, State, Action, Event> | undefined {
    const { game, log } = this;
    const deal = log.findLastIndex(
      ([, input]) => input !== 'undo' && input !== 'redo' && game.isDeal?.(input),
    );
    if (deal < 0 || !canPlayBack(game, this.snapshot())) return undefined;
    const inputs = log.slice(0, deal + 1);
    const playback = new Playback(game, { ...this.snapshot(), inputs });
    playback.playTo(log[deal][0]);
    const marks = this.origin.marks.filter((mark) => mark !== 'undo');
    const again = new Playthrough(game, { ...this.origin, id, marks }, playback.position, inputs);
    if (this.elapsed > again.elapsed) again.mark('restart');
    return again;
  }

  snapshot(): Snapshot<Options, State> {
    return { ...this.origin, state: this.state, elapsed: this.elapsed };
  }

  recording(): Recording<Options, State, Action> {
    return { ...this.snapshot(), inputs: [...this.log] };
  }

  private apply(input: Input<Action>): readonly Event[] | undefined {
    const change = applyInput(this.game, this.position, input, this.mode.allowsUndo ?? false);
    if (!change) return undefined;
    this.log.push([this.elapsed, input]);
    this.position = change.position;
    return change.events;
  }

  private callDealer(): readonly Event[] {
    const deal = this.game.dealer?.(this.state);
    if (deal === undefined) return [];
    const events = this.apply(deal);
    if (!events) throw new Error(`The rules of ${this.game.id} refused their own dealer`);
    return [...events, ...this.callDealer()];
  }

  private mark(mark: Mark): void {
    this.origin = { ...this.origin, marks: [...new Set([...this.origin.marks, mark])] };
  }

  private recompute(recording: Recording<Options, State, Action>): Position<State> | undefined {
    try {
      return new Playback(this.game, recording).verify();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.origin = { ...this.origin, logged: false };
      return undefined;
    }
  }
}
