import { allows, isLive, type Phase } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Recording } from '../../src-core/play/recording.ts';
import { Autosave, type Saver } from './autosave.ts';
import type { Stop } from './clock.ts';
import { CountIn, READY_GO } from './count-in.ts';
import { type Frame, GameOnScreen } from './game-on-screen.ts';
import { HeldKeys } from './held-keys.ts';
import { restoreHistory } from './history.ts';
import { PanelWatch, TENTH_MS } from './panel-watch.ts';
import { canStart } from './ready-go.ts';
import type { Pointer } from './scene.ts';
import type { GameView } from './view.ts';

export interface LiveFrame extends Frame, Saver {
  /** The saved game of a mode, with its whole log. */
  loadRecording(game: string, mode: string): Promise<Recording | undefined>;
  /** The player has made a move. */
  onPlay(game: LiveGame): void;
  /** A game or a round has just ended. */
  onEnd(game: LiveGame): void;
}

/** The game that the player is playing. */
export class LiveGame extends GameOnScreen {
  readonly live = true;
  readonly autosave: Autosave;
  readonly countIn: CountIn;
  private readonly keys: HeldKeys;
  private readonly panel = new PanelWatch(this);
  readonly playthrough: Playthrough;
  declare protected readonly frame: LiveFrame;

  constructor(view: GameView, playthrough: Playthrough, frame: LiveFrame) {
    super(view, frame, allows(playthrough.mode, 'pause'));
    this.playthrough = playthrough;
    this.autosave = new Autosave(frame.time, playthrough, frame);
    this.keys = new HeldKeys(frame.time, (name, down) => this.scene.control?.(name, down));
    this.countIn = new CountIn(frame.time, () => this.followCount());
  }

  get state() {
    return this.playthrough.state;
  }
  get elapsed() {
    return this.playthrough.elapsed;
  }
  get marks() {
    return this.playthrough.marks;
  }
  get mode() {
    return this.playthrough.mode;
  }
  get active() {
    return this.clock.stops.size === 0 && isLive(this.status.phase);
  }
  get canPause() {
    return allows(this.mode, 'pause') && isLive(this.status.phase);
  }
  /** Whatever holds a running clock hides the board, or it could be studied for free. */
  get hidden() {
    return this.paused || (this.interrupted && this.canPause && this.status.phase === 'playing');
  }
  /** Whether it is about to start by itself. */
  get awaitsGo() {
    return this.fresh && this.mode.readyGo === true && this.status.phase === 'ready';
  }
  private get interrupted() {
    return [...this.clock.stops].some((stop) => stop !== 'count-in');
  }

  history() {
    return this.playthrough.history();
  }

  /** The game with its whole log, which only the main process has. */
  recording(): Promise<Recording | undefined> {
    this.autosave.after('move');
    this.autosave.flush();
    return this.frame.loadRecording(this.view.game.id, this.mode.id);
  }

  /** Call once, when a resumed game's first picture is out. */
  async restoreHistory(): Promise<void> {
    const { playthrough } = this;
    if (!playthrough.awaitsHistory) return;
    if (!(await restoreHistory(this.frame.time, playthrough, () => this.recording())))
      playthrough.startNewLog();
    this.changed(false);
  }

  play(input: unknown): boolean {
    if (this.clock.stops.has('offscreen')) return false;
    this.clock.sync();
    // The scene is taken first, so that a new one starts from the state before the input.
    const { scene, status } = this;
    const events = this.playthrough.play(input);
    if (!events) return false;
    this.autosave.after('move');
    if (!this.clock.running) this.autosave.postpone();
    this.clock.wind();
    scene.show(events);
    this.frame.onPlay(this);
    this.noticeEnd(status.phase);
    this.redraw();
    return true;
  }

  override setStop(stop: Stop, stopped: boolean): void {
    this.clock.sync();
    if (stopped === this.clock.stops.has(stop) || (stop === 'paused' && stopped && !this.canPause)) return;
    if (stopped && !this.interrupted) {
      this.keys.releaseAll();
      this.scene.pointer?.(undefined);
    }
    this.countIn.cancel();
    // The count takes over before the stop is lifted, so that no time slips through between the two.
    this.clock.set('count-in', true);
    this.clock.set(stop, stopped);
    if (this.canPause && this.status.phase === 'playing') this.scene.interrupted?.();
    if (stopped) this.autosave.flush();
    if (this.interrupted) super.setStop('count-in', false);
    else if (this.awaitsGo) this.countIn.start(READY_GO);
    else if (this.needsCountIn()) this.countIn.start();
    else super.setStop('count-in', false);
  }

  /** Lets the game play on by itself, at once. */
  skip(ms: number): void {
    this.pass(ms);
    this.clock.wind();
  }

  /** The player is no longer looking. */
  pauseIfRunning(): void {
    if (this.status.phase === 'playing' || this.countIn.holdsPlay) this.setStop('paused', true);
  }

  override leave(): void {
    this.pauseIfRunning();
    super.leave();
  }

  pointer(given: Pointer | undefined): void {
    this.clock.sync();
    const heeded = (stop: Stop) => this.scene.drawHidden && (stop === 'paused' || stop === 'count-in');
    const pointer = [...this.clock.stops].every(heeded) ? given : undefined;
    if (pointer?.pressed && this.cursor.shown) {
      this.cursor.shown = false;
      this.redraw();
    }
    this.scene.pointer?.(pointer);
  }

  /** A key of one of the game's controls has gone down, repeated, or come up. */
  control(name: string, down: boolean): void {
    this.clock.sync();
    if (!down) return this.keys.release(name);
    if (this.interrupted || !isLive(this.status.phase)) return;
    const { cells } = this.scene;
    const control = this.view.game.controls.find((one) => one.name === name);
    if (cells && !cells.cursorless && this.active && !control?.placeless) {
      this.cursor.follow(name, cells.grid);
      this.reveal(this.cursor.cell);
      this.redraw();
    }
    this.keys.press(name, this.active || this.view.steersDuringCountIn === true);
  }

  protected nextTick(): number | undefined {
    const { state, elapsed } = this;
    const { game } = this.view;
    if (this.status.phase !== 'playing') return undefined;
    // The time on show changes on the second, and in a real-time game perhaps on the tenth.
    const left = game.countdown?.(state)?.left ?? 1000 - (elapsed % 1000);
    const tick = game.realTime ? TENTH_MS - (elapsed % TENTH_MS) : left % 1000 || 1000;
    return Math.min(tick, game.nextDeadline(state) ?? tick);
  }

  protected pass(ms: number): void {
    const { scene } = this;
    const { realTime } = this.view.game;
    // Time is also brought up to date before each input, which must not wait for a panel that has not changed.
    const ticks = !realTime && ms >= (this.nextTick() ?? 0);
    const { events, due } = this.playthrough.advance(ms);
    this.autosave.after('time');
    if (due || realTime) scene.show(events);
    if (due) this.noticeEnd('playing');
    if (due || ticks || (realTime && this.panel.isBehind())) this.changed(due);
  }

  protected override changed(picture: boolean): void {
    super.changed(picture);
    if (this.view.game.realTime && this.clock.running) this.panel.caughtUp();
  }

  /**
   * Only a game in which something is about to happen by itself can take the player by surprise. In a race
   * for time the count would be a free look at the board.
   */
  private needsCountIn(): boolean {
    const { game } = this.view;
    const moves = game.realTime === true && game.nextDeadline(this.state) !== undefined;
    return moves && !this.mode.readyGo && this.canPause && this.status.phase === 'playing';
  }

  private followCount(): void {
    super.setStop('count-in', this.countIn.holdsPlay);
    if (!this.active) return;
    if (this.awaitsGo && canStart(this.scene)) this.scene.go(this.keys.takeEarly());
    else this.keys.deliver();
  }

  private noticeEnd(before: Phase): void {
    if (!isLive(before) || isLive(this.status.phase)) return;
    this.cursor.shown = false;
    if (this.zoom.factor > 1) this.moveView((zoom) => zoom.scale(0));
    this.autosave.flush();
    this.frame.onEnd(this);
  }
}
