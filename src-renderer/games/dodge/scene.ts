import { wayNamed } from '../../../src-core/compass.ts';
import { BALL_RADIUS } from '../../../src-core/games/dodge/arena.ts';
import { type Ball, bouncesOf } from '../../../src-core/games/dodge/balls.ts';
import { MOVES } from '../../../src-core/games/dodge/game.ts';
import { tickOf } from '../../../src-core/games/dodge/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/dodge/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { playSound } from '../../audio/synth.ts';
import { Effects } from '../../board/effects.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { BUTTONS, type Host, type Pointer, type Scene } from '../../play/scene.ts';
import { drawStartPrompt, steeringKeys } from '../../play/start-prompt.ts';
import { HUES, RAINBOW } from '../../theme.ts';
import { drawArena } from './arena-art.ts';
import { colourOf } from './ball-art.ts';
import { panelFacts } from './facts.ts';
import { Grip } from './grip.ts';
import { fitArena, type Layout, pointOf, promptSize } from './layout.ts';
import { drawGame, drawResting, impactOf } from './picture.ts';
import { bounceSound, CRASH, ENTRY, START, WARNING } from './sound.ts';

/** Bounces that come closer together than this share one knock. */
const KNOCK_TICKS = 9;

export class DodgeScene implements Scene<Event> {
  private layout: Layout;
  private grip?: Grip;
  private readonly effects = new Effects();
  private shownTick: number;
  private knockedAt = -Infinity;
  private readonly host: Host<State, Action>;
  private area: Area;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.area = area;
    this.layout = fitArena(area);
    this.shownTick = tickOf(host.state);
  }

  resize(area: Area): void {
    this.area = area;
    this.layout = fitArena(area);
    this.effects.clear();
  }

  show(events: readonly Event[]): void {
    for (const event of events) this.react(event);
    const { state } = this.host;
    const [before, tick] = [this.shownTick, tickOf(state)];
    this.shownTick = tick;
    if (tick - this.knockedAt < KNOCK_TICKS) return;
    const bounced = (ball: Ball) => ball.from <= before && bouncesOf(ball, tick) > bouncesOf(ball, before);
    const ball = state.balls.find(bounced);
    if (!ball) return;
    this.knockedAt = tick;
    playSound(bounceSound(ball.colour, state.balls.length));
  }

  draw(pen: Pen): void {
    const { state, live, active } = this.host;
    drawGame(pen, this.layout, state, state.phase === 'playing' && (active || !live));
    this.effects.draw(pen);
    if (!live || state.phase !== 'ready') return;
    const { zh, en } = steeringKeys(MOVES);
    this.prompt(pen, `按住方块拖动，或按 ${zh}`, `Hold the square and drag, or press ${en}`);
  }

  drawHidden(pen: Pen): void {
    drawArena(pen, this.layout);
    drawResting(pen, this.layout, this.host.state.square);
    this.prompt(pen, '按住方块，接着躲', 'Hold the square to go on');
  }

  facts() {
    return panelFacts(this.host.state);
  }

  control(name: string, down: boolean): void {
    const key = wayNamed(name);
    if (key) this.host.play({ key, down });
  }

  pointer(pointer: Pointer | undefined): void {
    const { host, grip } = this;
    if (host.state.phase === 'lost') return;
    if (pointer && pointer.pressed & BUTTONS.left) return this.takeHold(pointer);
    // The button may have stayed down through a pause that a key began and ended.
    if (!grip && pointer && pointer.held & BUTTONS.left && host.active) this.grip = new Grip(pointer);
    if (!grip) return;
    if (pointer) {
      const offset = grip.pull(pointer, this.layout.scale);
      if (host.active && offset.some(Boolean)) host.play(offset);
      if (pointer.held & BUTTONS.left) return;
    }
    this.grip = undefined;
    host.setPaused(true);
  }

  /** However play is held up, by a key, a menu or a restart of the app, it counts as a pause. */
  interrupted(): void {
    this.host.play('pause');
  }

  private takeHold(pointer: Pointer): void {
    this.host.play('start');
    this.host.setPaused(false);
    this.grip = new Grip(pointer);
  }

  private prompt(pen: Pen, zh: string, en: string): void {
    const { floor, wall } = this.layout;
    drawStartPrompt(
      pen,
      this.area,
      phrase(zh, en),
      floor.y + floor.height + wall * 1.5,
      promptSize(this.area),
    );
  }

  private react(event: Event): void {
    const { effects, layout } = this;
    const radius = BALL_RADIUS * layout.scale;
    switch (event.type) {
      case 'started':
        return playSound(START);
      case 'announced':
        return playSound(WARNING);
      case 'entered':
        effects.ring(pointOf(layout, event.ball), radius * 3, colourOf(event.ball));
        return playSound(ENTRY);
      case 'crashed': {
        const impact = pointOf(layout, impactOf(this.host.state));
        effects.ring(impact, radius * 8, HUES.red);
        effects.burst(impact, radius * 6, RAINBOW, 14);
        return playSound(CRASH);
      }
    }
  }
}
