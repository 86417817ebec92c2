import type { CommandId } from '../../../src-core/commands.ts';
import { Playback } from '../../../src-core/play/playback.ts';
import type { Recording } from '../../../src-core/play/recording.ts';
import type { GameView } from '../../games/view.ts';
import { Driver } from './driver.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** Shows a recording that has been verified. It takes no input, stores nothing, and enters no score. */
export class ReplayViewer extends Driver {
  readonly live = false;
  readonly active = false;
  readonly hidden = false;
  readonly mode;
  private readonly playback: Playback;
  private speed = 1;
  private time: number;

  constructor(view: GameView, recording: Recording, run: (command: CommandId) => void) {
    super(view, run);
    this.mode = view.game.mode(recording.options);
    this.playback = new Playback(view.game, recording);
    this.playback.seek(0);
    this.time = this.elapsed;
    this.paused = this.atEnd;
  }

  get state() {
    return this.playback.position.state;
  }
  get elapsed() {
    return this.playback.position.elapsed;
  }
  protected get running() {
    return this.onScreen && !this.paused && !this.held;
  }
  private get atEnd() {
    return this.time >= this.recording().elapsed;
  }

  play = () => false;
  history = () => [];
  pointer(): void {}

  recording() {
    return this.playback.recording;
  }

  setPaused(paused: boolean): void {
    this.sync();
    if (!paused && this.atEnd) this.seek(0);
    this.paused = paused;
    this.redraw();
  }

  setSpeed(speed: number): void {
    this.sync();
    this.speed = speed;
    this.redraw();
  }

  seek(time: number): void {
    this.playback.seek(time);
    this.time = this.elapsed;
    this.dropScene();
    this.redraw();
  }

  protected pass(ms: number): void {
    const { scene, view } = this;
    this.time += ms * this.speed;
    let shown = false;
    this.playback.playTo(Math.floor(this.time), (events, byInput) => {
      if (!byInput && events.length === 0 && !view.realTime) return;
      scene.show(events);
      shown = true;
    });
    this.paused = this.atEnd;
    if (shown || this.paused) this.redraw();
  }

  protected hudExtras() {
    const length = this.recording().elapsed;
    // Tenths of a second are as fine as the scrubber shows.
    const at = this.atEnd ? length : this.elapsed - (this.elapsed % 100);
    return {
      enabled: ['new', 'pause'] as const,
      buttons: [],
      countIn: 0,
      replay: { at, length, speed: this.speed },
    };
  }
}
