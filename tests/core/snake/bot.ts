import { cellBeyond, DIRECTIONS, turnBetween } from '../../../src-core/games/snake/directions.ts';
import { gazeOf, hazardAhead, headingOf, nextDeadline } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import type { Bot } from '../../support/bots.ts';

export const steer = (to: string) => ({ type: 'steer', to });

/** Heads for the nearest food by the safe moves, with no thought for what comes after. */
export function greedyWay(state: State) {
  const { options, body, food } = state;
  const distance = (a: number, b: number) =>
    Math.abs(rowOf(options, a) - rowOf(options, b)) + Math.abs(columnOf(options, a) - columnOf(options, b));
  const heading = headingOf(state);
  const toFood = (way) => Math.min(...food.map((cell) => distance(cell, cellBeyond(options, body[0], way))));
  const ways = DIRECTIONS.filter((way) => way === heading || turnBetween(heading, way) !== 0);
  const safe = ways.filter((way) => !hazardAhead({ ...state, turns: [way] }));
  return safe.toSorted((a, b) => toFood(a) - toFood(b))[0] ?? heading;
}

/**
 * A round trip through every cell of a board with an even number of columns: down and up the columns, and home
 * along the top row. A snake that keeps to it cannot crash.
 */
function tourWay({ options, body: [head] }: State) {
  const [row, column] = [rowOf(options, head), columnOf(options, head)];
  if (row === 0) return column === 0 ? 'down' : 'left';
  if (column % 2 === 0) return row === options.rows - 1 ? 'right' : 'down';
  return row === 1 && column < options.columns - 1 ? 'right' : 'up';
}

/** Steers by `choose` once a step, and waits for that step. */
export const botSteering =
  (choose: (state: State) => string): Bot<State> =>
  (state) => {
    const way = choose(state);
    if (state.phase === 'ready' || way !== gazeOf(state)) return { wait: 0, inputs: [steer(way)] };
    return { wait: nextDeadline(state), inputs: [] };
  };

const greedyBot = botSteering(greedyWay);
export const tourBot = botSteering(tourWay);

/** Plays greedily, but now and then presses any two keys in the middle of a step. */
export const snakeBot: Bot<State> = (state, random) => {
  if (state.phase === 'between-rounds') return { wait: 0, inputs: [{ type: 'next-level' }] };
  const wait = nextDeadline(state);
  if (state.turns.length > 0) return { wait, inputs: [] };
  if (random.below(15) > 0) return greedyBot(state, random);
  return { wait: random.below(wait), inputs: [0, 1].map(() => steer(random.pick(DIRECTIONS))) };
};
