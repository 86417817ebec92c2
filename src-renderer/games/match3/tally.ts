import { leftOf } from '../../../src-core/games/match3/goals.ts';
import type { Goal } from '../../../src-core/games/match3/level.ts';
import { swapsLeft } from '../../../src-core/games/match3/rules.ts';
import type { State } from '../../../src-core/games/match3/state.ts';
import type { Host } from '../../play/scene.ts';
import type { Timeline } from './timeline.ts';

/** Points are counted up in so many steps. */
const CLIMB = { steps: 4, ms: 55 };

type Figure = 'score' | 'swaps' | Goal;

/** The panel's figures as they are drawn: the rules' own, less what the picture has yet to show. */
export class Tally {
  private readonly owed = new Map<Figure, number>();
  private lastSettled: State;
  private readonly host: Pick<Host<State, never>, 'state' | 'redraw'>;
  private readonly timeline: Timeline;

  constructor(host: Pick<Host<State, never>, 'state' | 'redraw'>, timeline: Timeline) {
    this.host = host;
    this.timeline = timeline;
    this.lastSettled = host.state;
  }

  get score(): number {
    return this.host.state.score - this.owing('score');
  }

  /** The last state whose points have all been seen, so that no other figure gives a cascade's end away. */
  get settled(): State {
    if (this.owing('score') === 0) this.lastSettled = this.host.state;
    return this.lastSettled;
  }

  /** A finale uses up those that a win has left. */
  get swapsLeft(): number {
    const { state } = this.host;
    return (state.phase === 'won' ? 0 : (swapsLeft(state) ?? 0)) + this.owing('swaps');
  }

  leftOf(goal: Goal): number {
    return Math.max(0, leftOf(goal, this.host.state) + this.owing(goal.type === 'score' ? 'score' : goal));
  }

  /** Keeps a change back until a time on the timeline. */
  defer(figure: Figure, amount: number, until: number): void {
    if (amount === 0) return;
    this.owed.set(figure, this.owing(figure) + amount);
    this.timeline.cue(until, () => {
      this.owed.set(figure, this.owing(figure) - amount);
      this.host.redraw();
    });
  }

  climb(points: number, from: number): void {
    const by = (step: number) => Math.round((points * step) / CLIMB.steps);
    for (let step = 0; step < CLIMB.steps; step++)
      this.defer('score', by(step + 1) - by(step), from + step * CLIMB.ms);
  }

  /** Call when the timeline has dropped its cues. */
  catchUp(): void {
    this.owed.clear();
  }

  private owing(figure: Figure): number {
    return this.owed.get(figure) ?? 0;
  }
}
