import {
  cellAfter,
  crossesEdge,
  type Direction,
  DIRECTIONS,
} from '../../../src-core/games/snake/directions.ts';
import { headingOf } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { botSteering } from './bot.ts';

/** The steps to each cell that can be reached by setting off one way. The body is in the way until it has moved on. */
function stepsBy({ options, body, rocks }: State, first: Direction): Map<number, number> {
  const freeIn = new Map(body.map((cell, index) => [cell, body.length - index]));
  for (const rock of rocks) freeIn.set(rock, Infinity);
  const reached = new Map<number, number>();
  const visit = (from: number, way: Direction, steps: number) => {
    const cell = cellAfter(options, from, way);
    const blocked = options.arena !== 'wrap' && crossesEdge(options, from, way);
    if (!blocked && !reached.has(cell) && steps >= (freeIn.get(cell) ?? 0)) reached.set(cell, steps);
  };
  visit(body[0], first, 1);
  for (const [cell, steps] of reached) for (const way of DIRECTIONS) visit(cell, way, steps + 1);
  return reached;
}

/** The shortest way to where some food is now, among those that leave the snake room. It cannot see what will be served. */
export function explorerWay(state: State): Direction {
  const ways = [...new Set([headingOf(state), ...DIRECTIONS])].map((way) => {
    const reached = stepsBy(state, way);
    const toFood = Math.min(...state.food.map((cell) => reached.get(cell) ?? 1000));
    return { way, room: Math.min(reached.size, 2 * state.body.length), toFood };
  });
  return ways.toSorted((a, b) => b.room - a.room || a.toFood - b.toFood)[0].way;
}

export const explorerBot = botSteering(explorerWay);
