import type { CommandId } from '../../../src-core/commands.ts';
import { clamp, columnOf, rowOf } from '../../../src-core/grid.ts';
import { isLive, type Phase } from '../../../src-core/play/game.ts';
import type { Playthrough } from '../../../src-core/play/playthrough.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Pointer } from '../../board/scene.ts';
import type { GameView } from '../../games/view.ts';
import { Autosave } from './autosave.ts';
import { Driver } from './driver.ts';

const COUNT_IN = { from: 3, stepMs: 400 };
const CURSOR_STEPS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

interface Hooks {
  readonly run: (command: CommandId) => void;
  /** A game or a round has just ended. */
  readonly onEnd: (game: LiveGame) => void;
}

/** The game that the player is playing. */
export class LiveGame extends Driver {
  readonly live = true;
  readonly autosave: Autosave;
  private countIn = 0;
  private countInTimer = 0;
  /** Controls whose keys are down, and those of them that the scene has been told of. */
  private readonly down = new Set<string>();
  private readonly told = new Set<string>();

  /** `saved` is how many of the playthrough's inputs are already stored. */
  constructor(
    view: GameView,
    readonly playthrough: Playthrough,
    saved: number,
    private readonly hooks: Hooks,
  ) {
    super(view, hooks.run);
    this.autosave = new Autosave(playthrough, saved);
  }

  get state() {
    return this.playthrough.state;
  }
  get elapsed() {
    return this.playthrough.elapsed;
  }
  get mode() {
    return this.playthrough.mode;
  }
  get hidden() {
    return this.paused;
  }
  get active() {
    return this.onScreen && !this.paused && !this.held && this.countIn === 0 && isLive(this.status.phase);
  }
  protected get running() {
    return this.active && this.status.phase === 'playing';
  }

  history() {
    return this.playthrough.history();
  }

  recording() {
    return this.playthrough.recording();
  }

  override enter(): void {
    super.enter();
    this.scene.followSettings?.();
    this.autosave.after('move');
  }

  play(input: unknown): boolean {
    if (!this.onScreen) return false;
    this.sync();
    // The scene is taken first, so that a new one starts from the state before the input.
    const { scene, status } = this;
    const events = this.playthrough.play(input);
    if (!events) return false;
    this.autosave.after('move');
    scene.show(events);
    this.noticeEnd(status.phase);
    this.redraw();
    return true;
  }

  setPaused(paused: boolean): void {
    if (paused) this.letGo();
    if (paused === this.paused || !isLive(this.status.phase)) return;
    this.paused = paused;
    this.autosave.flush();
    this.startCountIn();
    this.redraw();
  }

  override hold(held: boolean): void {
    if (held) this.letGo();
    this.held = held;
    this.startCountIn();
    this.redraw();
  }

  pointer(pointer: Pointer | undefined): void {
    this.sync();
    if (pointer && (this.held || this.countIn > 0)) return;
    if (pointer?.pressed && this.cursorShown) {
      this.cursorShown = false;
      this.redraw();
    }
    if (!this.paused) this.scene.pointer?.(pointer);
  }

  /** A key of one of the game's controls has gone down, repeated, or come up. */
  control(name: string, down: boolean): void {
    this.sync();
    if (!down) {
      this.down.delete(name);
      if (this.told.delete(name)) this.scene.control?.(name, false);
      return;
    }
    const repeated = this.down.has(name);
    this.down.add(name);
    if (!this.active && !(this.countIn > 0 && this.view.steersDuringCountIn)) return;
    if (this.scene.describe) this.moveCursor(name);
    if (!repeated) this.press(name);
  }

  protected override leave(): void {
    this.setPaused(this.playthrough.inProgress);
    this.letGo();
    clearTimeout(this.countInTimer);
    this.countIn = 0;
    this.autosave.flush();
    super.leave();
  }

  protected pass(ms: number): void {
    const { scene } = this;
    const due = ms >= (this.view.game.nextDeadline(this.state) ?? Infinity);
    const events = this.playthrough.advance(ms);
    this.autosave.after('time');
    if (due || this.view.realTime) scene.show(events);
    if (!due) return;
    this.noticeEnd('playing');
    this.redraw();
  }

  protected hudExtras() {
    const { playthrough, mode, view } = this;
    const inPlay = isLive(this.status.phase);
    const open = inPlay && !this.paused;
    const { hint, shuffle, rewind } = this.scene.commands?.() ?? {};
    const offered: [CommandId, boolean | undefined, number?][] = [
      ['hint', hint && open && hint.enabled, hint?.left],
      ['shuffle', shuffle && open && shuffle.enabled, shuffle?.left],
      ['undo', mode.allowsUndo ? open && playthrough.canUndo : undefined],
      ['redo', mode.allowsUndo ? open && playthrough.canRedo : undefined],
      ['rewind', rewind && open && rewind.enabled],
      ['new', true],
      ['restart', true],
      ['pause', inPlay],
    ];
    const enabled = offered.filter(([, applies]) => applies).map(([id]) => id);
    return {
      enabled: open && view.game.boardFile ? [...enabled, 'save-board' as const] : enabled,
      buttons: offered.filter(([, applies]) => applies !== undefined).map(([id, , left]) => ({ id, left })),
      countIn: this.countIn,
    };
  }

  private press(name: string): void {
    this.told.add(name);
    this.scene.control?.(name, true);
  }

  /** Key-ups are lost while the window is not listening, so everything is released before play stops. */
  private letGo(): void {
    this.sync();
    for (const name of this.down) this.control(name, false);
    this.scene.pointer?.(undefined);
  }

  private moveCursor(name: string): void {
    const { cursor } = this;
    const { grid } = this.scene;
    const [rows, columns] = CURSOR_STEPS[name] ?? [0, 0];
    const row = clamp(rowOf(grid, cursor) + rows, 0, grid.rows - 1);
    this.cursor = row * grid.columns + clamp(columnOf(grid, cursor) + columns, 0, grid.columns - 1);
    this.cursorShown = true;
    this.redraw();
  }

  private startCountIn(): void {
    clearTimeout(this.countInTimer);
    const needed = this.view.realTime && !this.paused && !this.held && this.status.phase === 'playing';
    const count = (number: number) => {
      this.countIn = number;
      if (number > 0) {
        playSound(SOUNDS.tick);
        this.countInTimer = setTimeout(() => count(number - 1), COUNT_IN.stepMs);
      }
      this.redraw();
      // Keys that went down during the count take effect as it ends.
      if (number === 0) for (const name of this.down) if (!this.told.has(name)) this.press(name);
    };
    if (needed) count(COUNT_IN.from);
    else this.countIn = 0;
  }

  private noticeEnd(before: Phase): void {
    if (!isLive(before) || isLive(this.status.phase)) return;
    this.cursorShown = false;
    this.hooks.onEnd(this);
  }
}
