import { MODES } from '../../../src-core/games/blocks/modes.ts';
import { CLASSIC_LEVEL, HANDLING } from '../../../src-core/games/blocks/settings.ts';
import { splitsOf } from '../../../src-core/games/blocks/splits.ts';
import {
  type Action,
  type Event,
  HELD_KEYS,
  type HeldKey,
  type State,
  TAPS,
} from '../../../src-core/games/blocks/state.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Gesture, Gestures } from '../../play/gestures.ts';
import type { Early } from '../../play/held-keys.ts';
import type { StartingScene } from '../../play/ready-go.ts';
import type { Host, Pointer } from '../../play/scene.ts';
import { setting } from '../../profile.ts';
import { bestSplits, loadBestSplits } from './best-run.ts';
import { panelFacts, stagingOf } from './facts.ts';
import { drawInvitation } from './invitation.ts';
import { gridFor } from './layout.ts';
import { BlocksPicture } from './picture.ts';
import { soundOf } from './sound.ts';
import { drawSplits } from './split-tray.ts';
import { drawRetryKey } from './trays.ts';
import { lesson } from './words.ts';

const heldKey = (name: string) => HELD_KEYS.find((key) => key === name);

export class BlocksScene implements StartingScene<Event> {
  private picture: BlocksPicture;
  private readonly gestures = new Gestures();
  private grid: CellGrid;
  /** How many pieces had locked when the finger came down. A stroke steers one piece only. */
  private touchedAt = 0;
  /** The keys that are really down. A state from a crash, an undo or a redo may remember others. */
  private readonly down = new Set<HeldKey>();
  private best?: readonly number[];
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.picture = new BlocksPicture(area, host.state);
    this.grid = gridFor(area);
    if (host.live && MODES[host.state.mode].race) void this.findBest();
  }

  /** The picture holds only flourishes, so nothing of the player's is lost with it. */
  resize(area: Area): void {
    this.picture = new BlocksPicture(area, this.host.state);
    this.grid = gridFor(area);
  }

  show(events: readonly Event[]): void {
    const { state } = this.host;
    this.picture.follow(state, events);
    for (const event of events) playSound(soundOf(event));
    if (!MODES[state.mode].still) return;
    this.teach(events);
    // It may have been an undo or a redo, which brings back the keys and the handling of another moment.
    if (events.length === 0 && this.host.active) this.catchUp();
  }

  draw(pen: Pen): void {
    const { state, fresh, live } = this.host;
    const { race } = MODES[state.mode];
    const invites = state.phase === 'ready' && !(race && fresh);
    // On garbage the ghost would lie among the invitation's words.
    this.picture.draw(pen, !(invites && state.garbage));
    drawSplits(pen, this.grid, splitsOf(state, this.best));
    if (race && live) drawRetryKey(pen, this.grid);
    if (invites) drawInvitation(pen, this.grid, state);
  }

  facts() {
    return panelFacts(this.host.state, this.host.marks);
  }

  staging() {
    return stagingOf(this.host.state);
  }

  /** A turn or a hold that is kept down acts on the first piece. A hard drop is only left over from the last run. */
  go(early: readonly Early[]): void {
    const charges = early.flatMap(({ name, ms }) => {
      const key = heldKey(name);
      return key ? { key, ms } : [];
    });
    for (const { key } of charges) this.down.add(key);
    this.host.play({ go: charges });
    for (const { name } of early) if (!heldKey(name) && name !== 'hard') this.control(name, true);
  }

  control(name: string, down: boolean): void {
    const held = heldKey(name);
    const tap = TAPS.find((key) => key === name);
    if (held) this.down[down ? 'add' : 'delete'](held);
    if (held) this.host.play(down ? `+${held}` : `-${held}`);
    else if (tap && down) this.host.play(tap);
  }

  /** A drag moves the piece a cell at a time, and a tap turns it. A flick down drops it, and a swipe up holds it. */
  pointer(pointer: Pointer | undefined): void {
    const { host } = this;
    if (pointer?.pressed) this.touchedAt = host.state.pieces;
    for (const gesture of this.gestures.follow(pointer?.touch ? pointer : undefined, this.grid.cellWidth)) {
      const name = host.state.pieces === this.touchedAt && this.controlFor(gesture);
      if (!name) continue;
      host.play('touch');
      for (const down of [true, false]) this.control(name, down);
    }
  }

  private controlFor(gesture: Gesture): string | false {
    if (gesture.type === 'tap') return gesture.at.x < this.grid.x ? 'ccw' : 'cw';
    if (gesture.type === 'swipe') return gesture.to !== 'up' && (gesture.to === 'down' ? 'soft' : gesture.to);
    return gesture.to === 'up' ? 'hold' : gesture.to === 'down' && gesture.flicked && 'hard';
  }

  followSettings(): void {
    this.catchUp();
    // The rules refuse this outside Classic, and when it is no change.
    this.host.play({ level: setting(CLASSIC_LEVEL) });
  }

  /** Settings that are rules reach the game as actions, so that its replay has them too. */
  private catchUp(): void {
    const { host } = this;
    for (const { key } of host.state.presses) if (!this.down.has(key)) host.play(`-${key}`);
    const handling = { das: setting(HANDLING.das), arr: setting(HANDLING.arr), soft: setting(HANDLING.soft) };
    if (keysOf(handling).some((key) => handling[key] !== host.state.handling[key])) host.play({ handling });
  }

  /** The lesson stays until it has been read, or until a piece is placed well. */
  private teach(events: readonly Event[]): void {
    const fault = events.find((event) => event.type === 'faulted');
    if (events.some(({ type }) => type === 'locked'))
      this.host.notify(fault && lesson(fault.extra, fault.way));
  }

  private async findBest(): Promise<void> {
    await loadBestSplits(this.host.state);
    this.best = bestSplits(this.host.state);
    this.host.redraw();
  }
}
