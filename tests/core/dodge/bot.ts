import { WAYS } from '../../../src-core/compass.ts';
import { gapSquared, MIDDLE, slide } from '../../../src-core/games/dodge/arena.ts';
import { spotOf } from '../../../src-core/games/dodge/balls.ts';
import { tickOf } from '../../../src-core/games/dodge/rules.ts';
import type { State } from '../../../src-core/games/dodge/state.ts';
import type { Bot } from '../../support/bots.ts';

const OFFSETS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** The drag that leaves the most room over the next moments, with a liking for the middle. */
export function safestDrag(state: State, length: number): [number, number] {
  const spotsAt = (ticks: number) => state.balls.map((ball) => spotOf(ball, tickOf(state) + ticks));
  const [now, soon] = [spotsAt(0), [4, 12, 20, 30].flatMap(spotsAt)];
  const drags = [length, 3 * length].flatMap((far) =>
    OFFSETS.map(({ x, y }) => ({ x: x * far, y: y * far })),
  );
  const worths = drags.map((by) => {
    const { to, crashed } = slide(state.square, by, now);
    const room = Math.sqrt(Math.min(9000 ** 2, ...soon.map((spot) => gapSquared(to, spot))));
    return crashed ? -Infinity : room - Math.hypot(to.x - MIDDLE.x, to.y - MIDDLE.y) / 12;
  });
  const { x, y } = drags[worths.indexOf(Math.max(...worths))];
  return [x, y];
}

/** Mostly drags, and now and then taps a key or pauses. */
export const dodgeBot: Bot<State> = (state, random) => {
  if (state.phase === 'ready') return { wait: 0, inputs: ['start'] };
  const lifts = state.held.map((key) => ({ key, down: false }));
  const whim = random.below(20);
  const extra = whim === 0 ? ['pause'] : whim === 1 ? [{ key: random.pick(WAYS), down: true }] : [];
  return { wait: 90 + random.below(90), inputs: [...lifts, safestDrag(state, 1200), ...extra] };
};
