import { filled } from '../../grid.ts';
import { Random } from '../../random.ts';
import { Carving } from './carving.ts';
import { FLASK_HOLDS, isLit, LAMP_HOLDS } from './lamp.ts';
import { layOutOil } from './oil.ts';
import type { Options } from './options.ts';
import { isStraight, neighboursOf, type Plan } from './plan.ts';
import { routeTo } from './routes.ts';

/** In cells. A smaller loop is no more than a pillar, and no flask can lie on a larger one to pay for it. */
const LOOP = { least: 7, most: 17 };
/** A key lies at least this far off the way to its door. */
const KEY_DETOUR = 4;
/** A level's maze takes a few tries. Options from a file may ask for more than fits, and get the last try. */
const TRIES = 200;

const highest = (cells: readonly number[], measure: (cell: number) => number) =>
  cells.reduce((best, cell) => (measure(cell) > measure(best) ? cell : best));

/**
 * Doors stand on the way to the shrine, and cut the maze into wards. Each one's key lies in the ward before it, at
 * the end of the longest detour.
 */
function placeDoors(carving: Carving, way: readonly number[], count: number) {
  const { order, parents, start } = carving;
  const [wards, detours] = [filled(order.length, 0), filled(order.length, 0)];
  const doors = Array.from({ length: count }, (_, index) =>
    way
      .slice(Math.floor((way.length * (index + 1)) / (count + 1)), -2)
      .find((cell) => isStraight(carving, cell)),
  ).filter((cell, index, all): cell is number => cell !== undefined && all.indexOf(cell) === index);
  for (const cell of order) {
    if (cell === start) continue;
    wards[cell] = wards[parents[cell]] + Number(doors.includes(cell));
    detours[cell] = way.includes(cell) ? 0 : detours[parents[cell]] + 1;
  }
  const locks = doors.map((door, ward) => ({
    door,
    key: highest(
      order.filter((cell) => wards[cell] === ward),
      (cell) => detours[cell],
    ),
  }));
  return locks.every(({ key }) => detours[key] >= KEY_DETOUR) ? { locks, wards } : { locks: [], wards };
}

function addLoops(carving: Carving, count: number, untouched: readonly number[], random: Random): void {
  const walls = carving.order.flatMap((cell) => carving.wallsOf(cell).map((wall) => ({ cell, ...wall })));
  for (const { cell, way, next } of random.shuffle(walls)) {
    if (carving.loops.length === count) return;
    const path = carving.between(cell, next);
    const isFree = (on: number) => !untouched.includes(on) && !carving.bypassed.has(on);
    if (path.length >= LOOP.least && path.length <= LOOP.most && [cell, next, ...path].every(isFree))
      carving.addLoop(cell, way, next);
  }
}

/** No cell is beside two pits, so a jump needs no direction. Pits on the way come first, to be met at all. */
function placePits(
  carving: Carving,
  way: readonly number[],
  count: number,
  taken: readonly number[],
  random: Random,
) {
  const pits: number[] = [];
  const reserved = new Set(taken);
  const cells = [...random.shuffle([...way]).slice(0, 2 * count), ...random.shuffle([...carving.order])];
  for (const cell of cells) {
    const stretch = [cell, ...neighboursOf(carving, cell)];
    if (pits.length === count || !isStraight(carving, cell) || stretch.some((on) => reserved.has(on)))
      continue;
    pits.push(cell);
    for (const on of stretch) reserved.add(on);
  }
  return pits;
}

function tryMaze(options: Options, random: Random): { plan: Plan; loops: number } {
  const { columns, rows } = options;
  const start = random.pick([0, columns - 1]) + columns * random.below(rows);
  const carving = new Carving(options, start, random);
  const shrine = highest(carving.order, (cell) => carving.depths[cell]);
  const way = carving.between(shrine, start).toReversed();
  const { locks, wards } = placeDoors(carving, way, options.doors);
  const [doors, keys] = [locks.map(({ door }) => door), locks.map(({ key }) => key)];
  const fixed = [shrine, ...doors, ...keys];
  addLoops(carving, options.loops, fixed, random);
  const pits = placePits(carving, way, options.pits, [start, ...fixed], random);
  // Any path from a ward's entrance to its door keeps to the way and the loops.
  const errandIn = (ward: number) =>
    1 + [...new Set([...way, ...carving.bypassed])].filter((cell) => wards[cell] === ward).length;
  const errands = new Map(keys.map((key, ward) => [key, errandIn(ward)]));
  const { flasks, oil, worst } = layOutOil(carving, errands, new Set([...fixed, ...pits]));
  const stops = [start, ...keys, shrine];
  const best = stops.slice(1).flatMap((stop, index) => routeTo(carving, stops[index], [stop], [])).length;
  const par = Math.round((best + worst) / 2);
  const plan = { columns, rows, exits: carving.exits, start, shrine, pits, doors, keys, flasks, oil, par };
  return { plan, loops: carving.loops.length };
}

export function dealMaze(options: Options, seed: number): Plan {
  const random = Random.fromSeed(seed);
  for (let tries = 1; ; tries++) {
    const { plan, loops } = tryMaze(options, random);
    const isWhole =
      loops === options.loops && plan.doors.length === options.doors && plan.pits.length === options.pits;
    const isHidden = !isLit(plan, plan.start, LAMP_HOLDS, plan.shrine);
    const startsLean = plan.flasks.length > 0 && plan.oil <= LAMP_HOLDS + FLASK_HOLDS;
    if ((isWhole && isHidden && startsLean) || tries === TRIES) return plan;
  }
}
