import { columnOf, rowOf, type Size } from '../../grid.ts';
import type { Step } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { cellBeyond, crossesEdge, type Direction, DIRECTIONS, portalsOf } from './directions.ts';
import type { Event, State } from './state.ts';

/** A mouse runs once the head is this many steps away. */
const ALARM = 4;

const takenIn = ({ options, body, food, rocks }: State) =>
  new Set([...body, ...food, ...rocks, ...portalsOf(options).keys()]);

/** Tops the food up, as far as there are free cells. */
export function serveFood(state: State): Step<State, Event> {
  const { options, food, gaits } = state;
  const taken = takenIn(state);
  const free = [...Array(options.columns * options.rows).keys()].filter((cell) => !taken.has(cell));
  const random = Random.fromState(state.random);
  const served: number[] = [];
  while (food.length + served.length < options.food && free.length > 0) {
    served.push(...free.splice(random.below(free.length), 1));
  }
  const moving = gaits && {
    gaits: [...gaits, ...served.map(() => ({ way: random.pick(DIRECTIONS), moved: false }))],
  };
  return {
    state: { ...state, ...moving, food: [...food, ...served], random: random.state },
    events: served.map((cell) => ({ type: 'served', cell })),
  };
}

export function withoutFood(state: State, cell: number): State {
  const { food, gaits } = state;
  const index = food.indexOf(cell);
  return { ...state, food: food.toSpliced(index, 1), ...(gaits && { gaits: gaits.toSpliced(index, 1) }) };
}

const stepsApart = (size: Size, a: number, b: number) =>
  Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(columnOf(size, a) - columnOf(size, b));

/** The ways that a food would go, the best first. A beetle walks to and fro, and a mouse away from the head. */
function wishesOf({ options, body: [head] }: State, cell: number, facing: Direction): Direction[] {
  const ways = [0, 2, 1, 3].map((turns) => DIRECTIONS[(DIRECTIONS.indexOf(facing) + turns) % 4]);
  if (options.stage?.prey === 'beetle') return ways;
  const gap = stepsApart(options, cell, head);
  if (gap > ALARM) return [];
  return ways.filter((way) => stepsApart(options, cellBeyond(options, cell, way), head) > gap);
}

/**
 * Food moves after the snake, so what lies before the mouth is always caught. It rests after each move, so the snake
 * is twice as fast; and it takes neither a portal nor an open edge.
 */
export function moveFood(state: State): State {
  const { options } = state;
  if (!state.gaits) return state;
  const taken = takenIn(state);
  const food = [...state.food];
  const gaits = state.gaits.map(({ way: facing, moved }, index) => {
    const cell = food[index];
    const isOpen = (way: Direction) =>
      !crossesEdge(options, cell, way) && !taken.has(cellBeyond(options, cell, way));
    const way = moved ? undefined : wishesOf(state, cell, facing).find(isOpen);
    if (!way) return { way: facing, moved: false };
    food[index] = cellBeyond(options, cell, way);
    taken.add(food[index]);
    return { way, moved: true };
  });
  return { ...state, food, gaits };
}
