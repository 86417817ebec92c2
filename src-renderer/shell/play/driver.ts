import type { CommandId } from '../../../src-core/commands.ts';
import type { Mode, Status } from '../../../src-core/play/game.ts';
import type { Recording } from '../../../src-core/play/recording.ts';
import type { Phrase } from '../../../src-core/text.ts';
import { setMusic } from '../../audio/music.ts';
import type { Host, Pointer, Scene } from '../../board/scene.ts';
import { type Subject, surface } from '../../board/surface.ts';
import type { GameView } from '../../games/view.ts';
import { ask } from '../dialogs/Question.tsx';
import { clearNotice, type Hud, isHeld, notify, useShell } from '../store.ts';

/** How often a running clock is looked at when nothing else is due. */
const TICK_MS = 100;
/** A longer gap is a stall or a sleep, not time that the player had. */
const LONGEST_STEP_MS = { realTime: 250, turnBased: 1000 };

/** Moves a game through real time and keeps the screen in step: what a live game and a replay share. */
export abstract class Driver implements Host<unknown, unknown>, Subject {
  abstract readonly live: boolean;
  abstract readonly state: unknown;
  abstract readonly elapsed: number;
  abstract readonly mode: Mode;
  abstract readonly active: boolean;
  abstract readonly hidden: boolean;
  fresh = false;
  paused = false;
  cursor = 0;
  cursorShown = false;
  /** Whether a menu or a dialog is open. It stops the clock without pausing the game. */
  protected held = false;
  private staged?: Scene;
  private clockAt?: number;
  private timer = 0;
  private published = '';

  constructor(
    readonly view: GameView,
    readonly run: (command: CommandId) => void,
  ) {}

  abstract play(action: unknown): boolean;
  abstract history(): Iterable<unknown>;
  abstract recording(): Recording;
  abstract setPaused(paused: boolean): void;
  abstract pointer(pointer: Pointer | undefined): void;
  /** Whether time should be passing now. */
  protected abstract get running(): boolean;
  protected abstract pass(ms: number): void;
  protected abstract hudExtras(): Pick<Hud, 'enabled' | 'buttons' | 'countIn' | 'replay'>;

  get status(): Status {
    return this.view.game.status(this.state);
  }
  get scene(): Scene {
    return (this.staged ??= this.view.createScene(this, surface.area));
  }
  get lively(): boolean {
    return this.running || this.active;
  }
  get flowing(): boolean {
    return this.running && this.view.glides === true;
  }
  protected get onScreen(): boolean {
    return useShell.getState().driver === this;
  }

  /** Takes over the screen from whichever driver has it. */
  enter(): void {
    useShell.getState().driver?.leave();
    this.held = isHeld(useShell.getState());
    this.published = '';
    useShell.setState({ driver: this });
    surface.show(this);
    this.redraw();
  }

  hold(held: boolean): void {
    this.sync();
    this.held = held;
    this.redraw();
  }

  /** The next frame starts a new scene from the state alone. */
  dropScene(): void {
    this.staged?.dispose?.();
    this.staged = undefined;
    this.fresh = false;
  }

  followSettings(): void {
    this.dropScene();
    this.scene.followSettings?.();
    this.redraw();
  }

  sync(): void {
    if (this.clockAt === undefined) return;
    const ms = Math.floor(performance.now() - this.clockAt);
    if (ms === 0) return;
    this.clockAt += ms;
    this.pass(Math.min(ms, LONGEST_STEP_MS[this.view.realTime ? 'realTime' : 'turnBased']));
    this.refresh();
  }

  redraw(): void {
    if (!this.onScreen) return;
    surface.redraw();
    this.refresh();
  }

  notify(message: Phrase | undefined): void {
    if (!this.onScreen) return;
    if (message) notify(message);
    else clearNotice();
  }

  ask(question: Phrase, answers: readonly Phrase[]): Promise<number | undefined> {
    return ask(question, answers);
  }

  protected leave(): void {
    clearTimeout(this.timer);
    this.clockAt = undefined;
    this.dropScene();
  }

  /** Sets the clock, the music and the panel by the present state. */
  private refresh(): void {
    const { running, state, view } = this;
    clearTimeout(this.timer);
    this.clockAt = running ? (this.clockAt ?? performance.now()) : undefined;
    if (running) {
      const tick = () => {
        this.sync();
        this.refresh();
      };
      this.timer = setTimeout(tick, Math.min(TICK_MS, view.game.nextDeadline(state) ?? TICK_MS));
    }
    const { phase, score } = this.status;
    setMusic(phase === 'playing' && !this.paused ? view.music : undefined);
    const bar = view.timeBar?.(state);
    const clock = bar
      ? { seconds: Math.ceil(bar.left / 1000), total: Math.ceil(bar.total / 1000) }
      : { seconds: Math.floor(this.elapsed / 1000) };
    const facts = this.scene.facts();
    const hud = {
      mode: this.mode.name,
      phase,
      score,
      facts,
      clock,
      paused: this.paused,
      ...this.hudExtras(),
    };
    if (this.published !== (this.published = JSON.stringify(hud))) useShell.setState({ hud });
  }
}
