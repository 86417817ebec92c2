import { CLASSIC_LEVEL, HANDLING } from '../../../src-core/games/blocks/settings.ts';
import {
  type Action,
  type Event,
  HELD_KEYS,
  type State,
  TAPS,
} from '../../../src-core/games/blocks/state.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Gesture, Gestures } from '../../play/gestures.ts';
import type { Host, Pointer, Scene } from '../../play/scene.ts';
import { setting } from '../../profile.ts';
import { panelFacts } from './facts.ts';
import { gridFor } from './layout.ts';
import { BlocksPicture } from './picture.ts';
import { soundOf } from './sound.ts';

export class BlocksScene implements Scene<Event> {
  private picture: BlocksPicture;
  private readonly gestures = new Gestures();
  private grid: CellGrid;
  /** How many pieces had locked when the finger came down. A stroke steers one piece only. */
  private touchedAt = 0;

  constructor(
    private readonly host: Host<State, Action>,
    area: Area,
  ) {
    this.picture = new BlocksPicture(area, host.state);
    this.grid = gridFor(area);
  }

  /** The picture holds only flourishes, so nothing of the player's is lost with it. */
  resize(area: Area): void {
    this.picture = new BlocksPicture(area, this.host.state);
    this.grid = gridFor(area);
  }

  show(events: readonly Event[]): void {
    this.picture.follow(this.host.state, events);
    for (const event of events) playSound(soundOf(event));
  }

  draw(pen: Pen): void {
    this.picture.draw(pen);
  }

  facts() {
    return panelFacts(this.host.state);
  }

  control(name: string, down: boolean): void {
    const held = HELD_KEYS.find((key) => key === name);
    const tap = TAPS.find((key) => key === name);
    if (held) this.host.play(down ? `+${held}` : `-${held}`);
    else if (tap && down) this.host.play(tap);
  }

  /** A drag moves the piece a cell at a time, and a tap turns it. A flick down drops it, and a swipe up holds it. */
  pointer(pointer: Pointer | undefined): void {
    const { host } = this;
    if (pointer?.pressed) this.touchedAt = host.state.pieces;
    for (const gesture of this.gestures.follow(pointer?.touch ? pointer : undefined, this.grid.cellWidth)) {
      const name = host.state.pieces === this.touchedAt && this.controlFor(gesture);
      if (name) for (const down of [true, false]) this.control(name, down);
    }
  }

  private controlFor(gesture: Gesture): string | false {
    if (gesture.type === 'tap') return gesture.at.x < this.grid.x ? 'ccw' : 'cw';
    if (gesture.type === 'swipe') return gesture.to !== 'up' && (gesture.to === 'down' ? 'soft' : gesture.to);
    return gesture.to === 'up' ? 'hold' : gesture.to === 'down' && gesture.flicked && 'hard';
  }

  /** Settings that are rules reach the game as actions, so that its replay has them too. */
  followSettings(): void {
    const { host } = this;
    const { state } = host;
    // No key is down while the player cannot act. One that seems to be was saved just before a crash.
    if (!host.active) for (const { key } of state.presses) host.play(`-${key}`);
    const handling = { das: setting(HANDLING.das), arr: setting(HANDLING.arr), soft: setting(HANDLING.soft) };
    if (keysOf(handling).some((key) => handling[key] !== state.handling[key])) host.play({ handling });
    // The rules refuse this outside Classic, and when it is no change.
    host.play({ level: setting(CLASSIC_LEVEL) });
  }
}
