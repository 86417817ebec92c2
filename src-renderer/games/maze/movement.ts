import { OFFSETS, type Way } from '../../../src-core/compass.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import { fraction, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';
import { STEP_MS } from './pace.ts';
import { type Moment, reachOf } from './picture.ts';

export type Move = 'walk' | 'jump' | 'hop' | 'bump' | 'fall' | 'fade';

/** How long each takes, how high it goes, and how far it goes out and comes back, in cells. */
const MOVES: Record<Move, { ms: number; lift: number; lunge: number }> = {
  walk: { ms: STEP_MS + 10, lift: 0.06, lunge: 0 },
  jump: { ms: 300, lift: 0.6, lunge: 0 },
  hop: { ms: 220, lift: 0.28, lunge: 0 },
  bump: { ms: 140, lift: 0, lunge: 0.14 },
  fall: { ms: 620, lift: 0, lunge: 1 },
  fade: { ms: 700, lift: 0, lunge: 0 },
};
/** A move is drawn from this far in, so that the very first frame answers the key. */
const HEAD_START_MS = 16;
/** The walker stands small on the shrine's steps, so as not to hide it. */
const IN_SHRINE = { scale: 0.55, lower: 0.15 };

export const restOf = (state: State): Moment => ({
  row: rowOf(state.options, state.at) + (state.phase === 'won' ? IN_SHRINE.lower : 0),
  column: columnOf(state.options, state.at),
  lift: 0,
  scale: state.phase === 'won' ? IN_SHRINE.scale : 1,
  reach: reachOf(state),
});

/** The rules have finished a move at once, and the walker catches up from wherever it was last drawn. */
export class Movement {
  private present?: { move: Move; way: Way; from: Moment; start: number };
  private drawn: Moment;

  constructor(state: State) {
    this.drawn = restOf(state);
  }

  begin(move: Move, way: Way): void {
    if (!look.reducedMotion)
      this.present = { move, way, from: this.drawn, start: performance.now() - HEAD_START_MS };
  }

  momentFor(pen: Pen, state: State): Moment {
    const rest = restOf(state);
    if (!this.present) return (this.drawn = rest);
    const { move, way, from, start } = this.present;
    const { ms, lift, lunge } = MOVES[move];
    const t = pen.progress(start, ms);
    const arc = t < 1 ? Math.sin(t * Math.PI) : 0;
    const out = lunge * Math.min(1, 1.6 * arc);
    const travelled = move === 'jump' ? t : fraction(pen.now, start, MOVES.walk.ms);
    return (this.drawn = {
      row: lerp(from.row, rest.row, travelled) + OFFSETS[way].y * out,
      column: lerp(from.column, rest.column, travelled) + OFFSETS[way].x * out,
      lift: lift * arc,
      scale: move === 'fall' ? 1 - 0.7 * arc ** 4 : lerp(from.scale, rest.scale, t),
      reach: lerp(from.reach, rest.reach, t),
    });
  }
}
