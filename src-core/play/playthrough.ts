import { type Game, isOver, type Mark, type Mode, type Status, versionOf } from './game.ts';
import { Playback } from './playback.ts';
import {
  applyInput,
  type Input,
  isStored,
  type Logged,
  passTime,
  type Position,
  stackOf,
  topOf,
} from './position.ts';
import { isInProgress, type Recording, type Snapshot, storedEntry } from './recording.ts';

type Origin<Options> = Omit<Snapshot<Options>, 'state' | 'elapsed'>;

/**
 * A log is closed, and another begun, well inside the limits of a replay file. An endless game's are short,
 * since its undo history is worked out from the log each time that it is resumed.
 */
export const LONGEST_LOG = { size: 4_000_000, endlessSize: 250_000, ms: 24 * 3_600_000 };
/** How much of the undo history a new log carries over. */
const CARRIED_STATES = 20;

const sizeOf = (entry: unknown) => JSON.stringify(entry).length + 1;

/** One game as it is being played: its position, its undo history and the log of its inputs. */
export class Playthrough<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly mode: Mode;
  /** True from resuming a game that has undo until `adoptHistory`. */
  awaitsHistory = false;
  /** Hears each input as it enters the log, the dealer's too. */
  onInput?: (input: Input<Action>) => void;
  readonly game: Game<Options, State, Action, Event>;
  private origin: Origin<Options>;
  private position: Position<State>;
  private log: Logged<Action, State>[];

  private constructor(
    game: Game<Options, State, Action, Event>,
    origin: Origin<Options>,
    position: Position<State>,
    log: Logged<Action, State>[],
  ) {
    this.game = game;
    this.origin = origin;
    this.position = position;
    this.log = log;
    this.mode = game.mode(origin.options);
    this.mark(...(this.status.marks ?? []));
  }

  static begin<O, S, A, E>(game: Game<O, S, A, E>, wished: O, seed: number, id: string) {
    const options = { ...wished, ...game.currentRules };
    const log = { part: 0, from: 0, size: 0 };
    return Playthrough.open(game, {
      id,
      game: game.id,
      version: versionOf(game),
      options,
      seed,
      marks: [],
      log,
    });
  }

  /** It reads no log, so it takes as long after a hundred hours as after a minute. `inputs` start from here. */
  static resume<O, S, A, E>(game: Game<O, S, A, E>, { state, elapsed, ...origin }: Snapshot<O, S>) {
    const playthrough = new Playthrough(game, origin, { state, elapsed }, []);
    playthrough.awaitsHistory = playthrough.mode.allowsUndo ?? false;
    return playthrough;
  }

  /** The same run just after its latest deal, or else at its start. */
  static restart<O, S, A, E>(game: Game<O, S, A, E>, recording: Recording<O, S, A>) {
    const { state: _, elapsed, inputs: all, ...origin } = recording;
    const isDeal = ([, input]: Logged<A, S>) =>
      input !== 'undo' && input !== 'redo' && !isStored(input) && game.isDeal?.(input);
    const inputs = all.slice(0, all.findLastIndex(isDeal) + 1);
    const log = { part: origin.log.part + 1, from: 0, size: 0 };
    let again;
    if (inputs.length === 0) again = Playthrough.open(game, { ...origin, log });
    else {
      const playback = new Playback(game, { ...recording, inputs });
      playback.playTo(inputs[inputs.length - 1][0]);
      const kept = { ...log, from: origin.log.from, size: sizeOf(inputs) };
      again = new Playthrough(game, { ...origin, log: kept }, playback.position, inputs);
    }
    if (elapsed > again.elapsed || (inputs.length > 0 && all.length > inputs.length)) again.mark('restart');
    return again;
  }

  private static open<O, S, A, E>(game: Game<O, S, A, E>, origin: Origin<O>) {
    const position = { state: game.start(origin.options, origin.seed), elapsed: 0 };
    const playthrough = new Playthrough(game, origin, position, []);
    playthrough.callDealer();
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
  /** The present log, or as much of it as has been played since resuming. */
  get inputs(): readonly Logged<Action, State>[] {
    return this.log;
  }
  get status(): Status {
    const status = this.game.status(this.state);
    // The mark outlasts an undo and a restart, which the state does not.
    return this.marks.includes('auto') ? { ...status, unranked: true } : status;
  }
  get marks(): readonly Mark[] {
    return this.origin.marks;
  }
  get canUndo(): boolean {
    return this.position.past !== undefined && (this.mode.undoesEnd === true || !isOver(this.status.phase));
  }
  get canRedo(): boolean {
    return this.position.future !== undefined && !isOver(this.status.phase);
  }
  get inProgress(): boolean {
    return isInProgress(this.game, this.position);
  }

  /** The states that undo would pass through, the latest first. */
  *history(): Generator<State> {
    for (let stack = this.position.past; stack; stack = stack.rest) yield stack.top;
  }

  /** The events of an input and of any deal that follows it, or undefined when it is not allowed now. */
  play(input: Input<Action>): readonly Event[] | undefined {
    if (input === 'undo' ? !this.canUndo : isOver(this.status.phase)) return undefined;
    this.closeLongLog();
    const events = this.apply(input);
    if (!events) return undefined;
    if (input === 'undo') this.mark('undo');
    return [...events, ...this.callDealer()];
  }

  advance(ms: number): { events: readonly Event[]; due: boolean } {
    this.closeLongLog();
    const until = this.elapsed + ms;
    const all = { events: [] as Event[], due: false };
    for (;;) {
      const { position, events, due } = passTime(
        this.game,
        this.position,
        until - this.elapsed,
        this.game.dealer !== undefined,
      );
      this.position = position;
      all.events.push(...events);
      if (!due) return all;
      all.events.push(...this.callDealer());
      all.due = true;
    }
  }

  mark(...marks: readonly Mark[]): void {
    const added = marks.filter((mark) => !this.marks.includes(mark));
    if (added.length > 0) this.origin = { ...this.origin, marks: [...this.marks, ...added] };
  }

  /** Takes the undo history from a playback of the whole log that has come as far as this game. */
  adoptHistory({ past, future }: Pick<Position<State>, 'past' | 'future'>): void {
    this.position = { ...this.position, past, future };
    this.awaitsHistory = false;
  }

  /** Begins a new log from the present position. */
  startNewLog(): void {
    const past = topOf(this.position.past, CARRIED_STATES);
    const entry = storedEntry(this.snapshot(), past);
    this.log = [entry];
    this.position = { state: this.state, elapsed: this.elapsed, past: stackOf(past) };
    const log = { part: this.origin.log.part + 1, from: this.elapsed, size: sizeOf(entry) };
    this.origin = { ...this.origin, log };
    this.awaitsHistory = false;
  }

  snapshot(): Snapshot<Options, State> {
    return { ...this.origin, state: this.state, elapsed: this.elapsed };
  }

  private closeLongLog(): void {
    const { size, from } = this.origin.log;
    const limit = this.mode.endless ? LONGEST_LOG.endlessSize : LONGEST_LOG.size;
    // Redo would be lost with the log, so that waits for the next move, unless the log grows far past its limit.
    const slack = this.position.future ? 2 : 1;
    const long = size > slack * limit || this.elapsed - from > slack * LONGEST_LOG.ms;
    if (long && !this.awaitsHistory && !isOver(this.status.phase)) this.startNewLog();
  }

  private apply(input: Input<Action>): readonly Event[] | undefined {
    const change = applyInput(this.game, this.position, input, this.mode.allowsUndo ?? false);
    if (!change) return undefined;
    const entry = [this.elapsed, input] as const;
    const { log } = this.origin;
    this.log.push(entry);
    this.origin = { ...this.origin, log: { ...log, size: log.size + sizeOf(entry) } };
    this.position = change.position;
    this.mark(...(this.status.marks ?? []));
    this.onInput?.(input);
    return change.events;
  }

  private callDealer(): readonly Event[] {
    const deal = this.game.dealer?.(this.state);
    if (deal === undefined) return [];
    const events = this.apply(deal);
    if (!events) throw new Error(`The rules of ${this.game.id} refused their own dealer`);
    return [...events, ...this.callDealer()];
  }
}
