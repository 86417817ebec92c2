import { DIRECTIONS, portalsOf } from '../../../src-core/games/snake/directions.ts';
import { STEERING } from '../../../src-core/games/snake/game.ts';
import { FOOD_POINTS, foodEaten } from '../../../src-core/games/snake/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/snake/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { phrase } from '../../../src-core/text.ts';
import { playSound } from '../../audio/synth.ts';
import { Effects } from '../../board/effects.ts';
import type { Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Gestures } from '../../play/gestures.ts';
import type { Host, Pointer, Scene, Staging } from '../../play/scene.ts';
import { drawStartPrompt, steeringKeys } from '../../play/start-prompt.ts';
import { HUES, RAINBOW } from '../../theme.ts';
import { panelFacts } from './facts.ts';
import { fitBoard } from './layout.ts';
import { drawBoard, impactOf } from './picture.ts';
import { pairOf, PORTAL_COLOURS } from './portal-art.ts';
import { noteWin } from './result.tsx';
import { CRASH, mealSound, TURN, WARP } from './sound.ts';
import { stagingOf } from './staging.ts';

/** How far a finger travels, in CSS pixels, before it is a swipe. */
const SWIPE = 22;
const SPARKS = [HUES.yellow, HUES.red, HUES.orange];
const CONFETTI = { bursts: 12, apartMs: 45 };

export class SnakeScene implements Scene<Event> {
  private grid: CellGrid;
  private readonly effects = new Effects();
  private readonly servedAt = new Map<number, number>();
  private readonly gestures = new Gestures();
  private endedAt = -Infinity;
  private readonly host: Host<State, Action>;
  private area: Area;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.area = area;
    this.grid = fitBoard(area, host.state.options);
    if (host.fresh) for (const cell of host.state.food) this.react({ type: 'served', cell });
  }

  resize(area: Area): void {
    this.area = area;
    this.grid = fitBoard(area, this.host.state.options);
    this.effects.clear();
  }

  show(events: readonly Event[]): void {
    const { phase } = this.host.state;
    for (const event of events) this.react(event);
    if (isLive(phase) || events.length === 0) return;
    this.endedAt = performance.now();
    if (phase !== 'lost') this.celebrate();
    if (phase === 'won' && this.host.live) noteWin(this.host.state);
  }

  draw(pen: Pen): void {
    const { state, elapsed, live } = this.host;
    drawBoard(pen, this.grid, state, {
      elapsed,
      sinceEnd: isLive(state.phase) ? undefined : pen.now - this.endedAt,
      sinceServed: (cell) => pen.now - (this.servedAt.get(cell) ?? -Infinity),
    });
    if (live && state.phase === 'ready') this.drawPrompt(pen);
    this.effects.draw(pen);
  }

  facts() {
    return panelFacts(this.host.state);
  }

  staging(): Staging {
    return stagingOf(this.host.state);
  }

  control(name: string, down: boolean): void {
    const to = DIRECTIONS.find((direction) => direction === name);
    if (down && to) this.host.play({ type: 'steer', to });
  }

  /** A swipe turns its way, and a tap turns towards its side of the head. */
  pointer(pointer: Pointer | undefined): void {
    for (const gesture of this.gestures.follow(pointer, SWIPE * this.area.ratio)) {
      if (gesture.type === 'swipe') this.control(gesture.to, true);
      if (gesture.type !== 'tap' || !pointer?.touch) continue;
      const head = this.grid.centre(this.host.state.body[0]);
      const [across, down] = [gesture.at.x - head.x, gesture.at.y - head.y];
      const ways = [across > 0 ? 'right' : 'left', down > 0 ? 'down' : 'up'] as const;
      // The rules refuse the way that it is going and the way back, which leaves the turn.
      (Math.abs(across) > Math.abs(down) ? ways : ways.toReversed()).some((to) =>
        this.host.play({ type: 'steer', to }),
      );
    }
  }

  /** On the bottom wall, where it hides nothing. */
  private drawPrompt(pen: Pen): void {
    const { area, grid } = this;
    const keys = steeringKeys(STEERING);
    const words = phrase(`按 ${keys.zh} 出发，也可以滑动`, `Press ${keys.en}, or swipe, to start`);
    drawStartPrompt(pen, area, words, grid.y + grid.height, Math.round(area.height * 0.028));
  }

  private react(event: Event): void {
    switch (event.type) {
      case 'steered':
        return playSound(TURN);
      case 'served':
        this.servedAt.set(event.cell, performance.now());
        return;
      case 'ate':
        return this.showMeal(event.cell);
      case 'warped':
        return this.showWarp(event.cell);
      case 'timed-out':
        return;
      case 'crashed':
        return this.showCrash();
    }
  }

  private showMeal(cell: number): void {
    const { grid, effects, host } = this;
    const centre = grid.centre(cell);
    const untilBite = host.state.options.stepMs / 2;
    const size = Math.max(grid.cellWidth * 0.5, this.area.height * 0.028);
    effects.burst(centre, grid.cellWidth * 1.2, SPARKS, 6, untilBite);
    effects.float(`+${FOOD_POINTS}`, { ...centre, y: centre.y - size }, size, undefined, untilBite);
    playSound(mealSound(foodEaten(host.state), untilBite / 1000));
  }

  /** The larger ring draws the eye to where the head comes out. */
  private showWarp(entrance: number): void {
    const { grid, effects } = this;
    const { options } = this.host.state;
    const colour = PORTAL_COLOURS[pairOf(options, entrance)];
    effects.ring(grid.centre(entrance), grid.cellWidth, colour);
    effects.ring(grid.centre(portalsOf(options).get(entrance) ?? entrance), grid.cellWidth * 2, colour);
    playSound(WARP);
  }

  private showCrash(): void {
    const { grid, effects } = this;
    const impact = impactOf(grid, this.host.state);
    effects.ring(impact, grid.cellWidth * 2, HUES.red);
    effects.burst(impact, grid.cellWidth * 1.8, SPARKS, 12);
    playSound(CRASH);
  }

  /** Sparks run down the snake from head to tail. */
  private celebrate(): void {
    const { grid, effects } = this;
    const { body, options } = this.host.state;
    for (let burst = 0; burst < CONFETTI.bursts; burst++) {
      const from = grid.centre(body[Math.floor((burst * body.length) / CONFETTI.bursts)]);
      effects.burst(from, grid.cellWidth * 1.6, RAINBOW, 7, options.stepMs + burst * CONFETTI.apartMs);
    }
  }
}
