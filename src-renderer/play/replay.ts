import { Playback } from '../../src-core/play/playback.ts';
import type { Recording } from '../../src-core/play/recording.ts';
import type { Stop } from './clock.ts';
import { type Frame, GameOnScreen } from './game-on-screen.ts';
import { Alarm, SLICE_MS } from './time.ts';
import type { GameView } from './view.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** The clock stands still before a round's first move, so the replay has no time of its own to show the deal in. */
const BEAT_MS = 700;
const TICK_MS = 50;

/** Shows a recording that has been verified. It takes no input, stores nothing, and enters no score. */
export class Replay extends GameOnScreen {
  readonly live = false;
  readonly active = false;
  readonly hidden = false;
  readonly mode;
  readonly start: number;
  speed = 1;
  /** The moment that the player has asked for. The picture may be on its way there. */
  time: number;
  private readonly playback: Playback;
  private beat = BEAT_MS;
  private seeking = false;
  private readonly nextSlice: Alarm;
  readonly recording: Recording;

  constructor(view: GameView, recording: Recording, frame: Frame) {
    super(view, frame);
    this.recording = recording;
    this.mode = view.game.mode(recording.options);
    this.playback = new Playback(view.game, recording);
    this.nextSlice = new Alarm(frame.time);
    this.time = this.start = this.elapsed;
    this.clock.set('paused', this.playback.finished);
  }

  get state() {
    return this.playback.position.state;
  }
  get elapsed() {
    return this.playback.position.elapsed;
  }
  get marks() {
    return this.recording.marks;
  }

  play = () => false;
  history = () => [];
  pointer(): void {}

  override setStop(stop: Stop, stopped: boolean): void {
    if (stop === 'paused' && !stopped && this.playback.finished) this.seek(this.start);
    super.setStop(stop, stopped);
  }

  override leave(): void {
    this.nextSlice.clear();
    super.leave();
  }

  setSpeed(speed: number): void {
    this.clock.sync();
    this.speed = speed;
    this.changed(false);
  }

  seek(time: number): void {
    const atStart = time <= this.start;
    this.time = Math.max(time, this.start);
    this.beat = atStart ? BEAT_MS : 0;
    this.playback.jumpTowards(this.time);
    this.catchUp(atStart && this.start < this.recording.elapsed ? -1 : this.time);
  }

  protected nextTick(): number | undefined {
    return this.seeking ? undefined : TICK_MS;
  }

  protected pass(ms: number): void {
    const { scene, playback } = this;
    const { realTime } = this.view.game;
    const passed = ms * this.speed;
    this.time = Math.min(this.recording.elapsed, this.time + Math.max(0, passed - this.beat));
    this.beat = Math.max(0, this.beat - passed);
    let shown = false;
    for (const end = this.frame.time.now() + SLICE_MS; this.beat === 0 && this.frame.time.now() < end;) {
      const step = playback.step(Math.floor(this.time));
      if (!step) break;
      if (step.changed || realTime) scene.show(step.events);
      shown ||= step.changed;
      if (this.status.phase === 'playing' || playback.dealIsNext) continue;
      this.beat = BEAT_MS;
      this.time = this.elapsed;
    }
    if (playback.finished) this.clock.stops.add('paused');
    this.changed(shown || playback.finished);
  }

  /** A far jump in a long replay is made a slice at a time, so that the window stays alive. */
  private catchUp(time: number): void {
    const end = this.frame.time.now() + SLICE_MS;
    do this.seeking = this.playback.step(time) !== undefined;
    while (this.seeking && this.frame.time.now() < end);
    if (this.seeking) this.nextSlice.set(0, () => this.catchUp(time));
    else {
      this.nextSlice.clear();
      this.dropScene();
    }
    this.clock.wind();
    this.changed(!this.seeking);
  }
}
