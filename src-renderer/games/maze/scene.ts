import { type Way, wayNamed } from '../../../src-core/compass.ts';
import { COSTS, FLASK_HOLDS, isLow } from '../../../src-core/games/maze/lamp.ts';
import { ahead, canHint } from '../../../src-core/games/maze/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/maze/state.ts';
import { playSound } from '../../audio/synth.ts';
import { Effects } from '../../board/effects.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Gestures } from '../../play/gestures.ts';
import type { Host, Pointer, Scene, SceneCommands } from '../../play/scene.ts';
import { SYSTEM_TIME } from '../../play/time.ts';
import { HUES, look, RAINBOW } from '../../theme.ts';
import { ADVICE, isAtBrink } from './advice.ts';
import { panelFacts } from './facts.ts';
import { drawGauge } from './gauge.ts';
import { fitMaze, type Layout } from './layout.ts';
import { Movement } from './movement.ts';
import { Pace } from './pace.ts';
import { drawMaze } from './picture.ts';
import { BUMP, EVENT_SOUNDS, FOOTSTEPS, HOP, RATTLE } from './sound.ts';
import { drawFrame } from './stone-art.ts';

const GOLD = [HUES.yellow, HUES.orange, '#fff4cf'];
/** In CSS pixels. */
const SWIPE = 24;

export class MazeScene implements Scene<Event> {
  private layout: Layout;
  private readonly movement: Movement;
  private readonly effects = new Effects();
  private readonly gestures = new Gestures();
  private readonly advised = new Set<keyof typeof ADVICE>();
  private readonly pace = new Pace(SYSTEM_TIME, {
    isClear: (way) => ahead(this.host.state, way) === 'floor',
    step: (way) => this.step(way),
  });
  /** The way that a finger has swiped, and is still holding. */
  private swiped?: Way;
  private readonly host: Host<State, Action>;
  private area: Area;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.area = area;
    this.layout = fitMaze(area, host.state.options);
    this.movement = new Movement(host.state);
  }

  resize(area: Area): void {
    this.area = area;
    this.layout = fitMaze(area, this.host.state.options);
    this.effects.clear();
  }

  show(events: readonly Event[]): void {
    const { state } = this.host;
    for (const event of events) {
      const sound = EVENT_SOUNDS[event.type];
      if (sound) playSound(sound);
      this.react(event);
    }
    if (state.phase !== 'playing') this.pace.stop();
    else if (isAtBrink(state)) this.advise('pit');
    else if (isLow(state.oil)) this.advise('low');
  }

  draw(pen: Pen): void {
    const { state } = this.host;
    const { layout } = this;
    if (!state.plan) return;
    drawFrame(pen, layout);
    drawMaze(pen, layout.grid, state, state.plan, this.movement.momentFor(pen, state));
    drawGauge(pen, layout.gauge, state);
    this.effects.draw(pen);
  }

  facts() {
    return panelFacts(this.host.state);
  }

  commands(): SceneCommands {
    return { hint: { enabled: canHint(this.host.state), run: () => this.host.play('hint') } };
  }

  followSettings(): void {
    if (this.host.state.phase === 'ready') this.advise('start');
  }

  control(name: string, down: boolean): void {
    const way = wayNamed(name);
    if (way && down) this.pace.press(way);
    else if (way) this.pace.release(way);
    else if (down) this.jump();
  }

  /** A swipe is a key that stays down until the finger lifts or turns, and a tap is a jump. */
  pointer(pointer: Pointer | undefined): void {
    const gestures = this.gestures.follow(pointer, SWIPE * this.area.ratio);
    for (const gesture of this.host.active ? gestures : []) {
      if (gesture.type === 'tap') this.jump();
      else if (gesture.type === 'swipe') this.holdSwipe(gesture.to);
    }
    if (!pointer?.held) this.holdSwipe(undefined);
  }

  dispose(): void {
    this.pace.stop();
  }

  private holdSwipe(way: Way | undefined): void {
    if (way === this.swiped) return;
    if (this.swiped) this.pace.release(this.swiped);
    this.swiped = way;
    if (way) this.pace.press(way);
  }

  private step(way: Way): void {
    if (this.host.play(way)) return;
    const locked = ahead(this.host.state, way) === 'lock';
    if (locked) this.host.notify(ADVICE.lock());
    playSound(locked ? RATTLE : BUMP);
    this.movement.begin('bump', way);
    this.host.redraw();
  }

  private jump(): void {
    if (this.host.play('jump')) return;
    playSound(HOP);
    this.movement.begin('hop', this.host.state.facing);
    this.host.redraw();
  }

  private advise(topic: keyof typeof ADVICE): void {
    if (!this.host.live || this.advised.has(topic)) return;
    this.advised.add(topic);
    this.host.notify(ADVICE[topic]());
  }

  private react({ type }: Event): void {
    const { effects, movement } = this;
    const { at, facing, burnt } = this.host.state;
    const { grid, gauge } = this.layout;
    const [here, side] = [grid.centre(at), grid.cellWidth];
    const float = (text: string, colour = look.palette.accent) =>
      effects.float(text, { x: here.x, y: here.y - side * 0.6 }, gauge.height * 0.65, colour);
    switch (type) {
      case 'walked':
        playSound(FOOTSTEPS[burnt % 2]);
        return movement.begin('walk', facing);
      case 'jumped':
        return movement.begin('jump', facing);
      case 'fell':
        this.advise('fell');
        float(`−${COSTS.fall}`, HUES.red);
        return movement.begin('fall', facing);
      case 'hinted':
        float(`−${COSTS.hint}`, HUES.cyan);
        return effects.ring(here, side * 2, HUES.cyan);
      case 'flask':
        float(`+${FLASK_HOLDS}`);
        return effects.burst(here, side, GOLD);
      case 'poured':
        return effects.ring(here, side * 2, HUES.yellow);
      case 'key':
      case 'unlocked':
        return effects.burst(here, side * 1.4, GOLD, 12);
      case 'arrived':
        for (const wave of [0, 1, 2]) {
          effects.ring(here, side * (2 + wave), HUES.yellow, 180 * wave);
          effects.burst(here, side * (1.6 + wave * 0.6), RAINBOW, 12, 180 * wave);
        }
        return;
      case 'went-out':
        return movement.begin('fade', facing);
    }
  }
}
