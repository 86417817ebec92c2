import type { Mark, Mode, Status } from '../../src-core/play/game.ts';
import type { Phrase } from '../../src-core/text.ts';
import { type Area, grow } from '../board/geometry.ts';
import { Clock, type Stop } from './clock.ts';
import { Cursor } from './cursor.ts';
import type { Host, Pointer, Scene } from './scene.ts';
import type { Time } from './time.ts';
import type { GameView } from './view.ts';
import { Zoom } from './zoom.ts';

/** What a game on the screen needs of the window around it. */
export interface Frame extends Pick<Host<never, never>, 'run' | 'notify' | 'ask'> {
  readonly time: Time;
}

const LONGEST_STEP_MS = { realTime: 250, turnBased: 1500 };

/** What a live game and a replay share: a scene, a clock, and those who watch them. */
export abstract class GameOnScreen implements Host<unknown, unknown> {
  abstract readonly live: boolean;
  abstract readonly state: unknown;
  abstract readonly elapsed: number;
  abstract readonly marks: readonly Mark[];
  abstract readonly mode: Mode;
  abstract readonly active: boolean;
  /** Whether nothing of the board may be drawn or described. */
  abstract readonly hidden: boolean;
  fresh = false;
  /** Whether the last frame was in the middle of an animation that will end. */
  moving = false;
  readonly cursor = new Cursor();
  readonly zoom = new Zoom();
  readonly clock: Clock;
  private area: Area = { width: 800, height: 600, ratio: 1 };
  private staged?: Scene;
  private readonly watchers = new Set<(picture: boolean) => void>();
  readonly view: GameView;
  protected readonly frame: Frame;

  constructor(view: GameView, frame: Frame, stoppable = true) {
    this.view = view;
    this.frame = frame;
    this.clock = new Clock(frame.time, {
      stoppable,
      longestStep: LONGEST_STEP_MS[view.game.realTime ? 'realTime' : 'turnBased'],
      nextTick: () => this.nextTick(),
      pass: (ms) => this.pass(ms),
    });
  }

  abstract play(action: unknown): boolean;
  abstract history(): Iterable<unknown>;
  abstract pointer(pointer: Pointer | undefined): void;
  protected abstract nextTick(): number | undefined;
  protected abstract pass(ms: number): void;

  get status(): Status {
    return this.view.game.status(this.state);
  }
  get paused(): boolean {
    return this.clock.stops.has('paused');
  }
  get cursorCell(): number {
    return this.cursor.cell;
  }
  get scene(): Scene {
    return (this.staged ??= this.view.createScene(this, this.area));
  }

  /** `watcher` is told of every change, and whether it shows in the picture. Returns what stops that. */
  watch(watcher: (picture: boolean) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  setStop(stop: Stop, stopped: boolean): void {
    this.clock.set(stop, stopped);
    this.redraw();
  }

  setPaused(paused: boolean): void {
    this.setStop('paused', paused);
  }

  leave(): void {
    this.setStop('offscreen', true);
    this.dropScene();
  }

  /** `visible` is the size of the board on the screen. */
  resize(visible: Area): void {
    const { zoom } = this;
    const could = zoom.canGrow;
    zoom.fit(visible);
    this.fitScene();
    zoom.limit(this.scene.cells?.grid.cellWidth);
    if (could !== zoom.canGrow) this.changed(false);
  }

  /** Zooms or pans. */
  moveView(move: (zoom: Zoom) => void): void {
    move(this.zoom);
    this.fitScene();
    this.redraw();
  }

  /** Brings a cell, and a little around it, into a zoomed view. */
  reveal(cell: number): void {
    const grid = this.scene.cells?.grid;
    if (grid && this.zoom.factor > 1) this.zoom.reveal(grow(grid.around(grid.centre(cell)), grid.cellWidth));
  }

  followSettings(): void {
    this.scene.followSettings?.();
    this.redraw();
  }

  redraw(): void {
    this.changed(true);
  }

  run(command: string): void {
    this.frame.run(command);
  }

  notify(message: Phrase | undefined): void {
    if (!this.clock.stops.has('offscreen')) this.frame.notify(message);
  }

  ask(question: Phrase, answers: readonly Phrase[]): Promise<number | undefined> {
    return this.frame.ask(question, answers);
  }

  protected changed(picture: boolean): void {
    for (const watcher of this.watchers) watcher(picture);
  }

  private fitScene(): void {
    const { area } = this.zoom;
    const { width, height, ratio } = this.area;
    if (area.width === width && area.height === height && area.ratio === ratio) return;
    this.area = area;
    this.staged?.resize(area);
  }

  /** The next scene starts from the state alone. */
  protected dropScene(): void {
    this.staged?.dispose?.();
    this.staged = undefined;
    this.fresh = false;
  }
}
