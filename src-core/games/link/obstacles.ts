import * as v from 'valibot';
import { columnOf, type Grid, rowOf, STONE } from '../../grid.ts';
import type { Random } from '../../random.ts';
import { keysOf, whole } from '../../schema.ts';
import { phrase } from '../../text.ts';
import type { Clearing } from './clearing.ts';

/** Each obstacle's name, the sentence that teaches it, and the most that a board can be asked to have. */
export const OBSTACLES = {
  stones: {
    name: phrase('石头', 'Stones'),
    lesson: phrase(
      '石头挡路又搬不走，连线得绕开它。',
      'Stones never go, and paths must find a way around them.',
    ),
    most: 24,
  },
  hidden: {
    name: phrase('暗牌', 'Face down'),
    lesson: phrase(
      '暗牌点一下才亮相，猜错也不罚，记住就好。',
      'A face-down tile shows only while chosen. A wrong guess is free.',
    ),
    most: 40,
  },
  ice: {
    name: phrase('冰块', 'Ice'),
    lesson: phrase(
      '冻住的牌点不动，消掉它旁边的牌就化冰。',
      'A frozen tile thaws when a tile beside it is removed.',
    ),
    most: 40,
  },
  fuses: {
    name: phrase('爆竹', 'Fuses'),
    lesson: phrase(
      '爆竹上是剩余步数，来不及消掉就扣 10 秒。',
      'Remove a tile with a fuse within its moves, or lose 10 seconds.',
    ),
    most: 8,
  },
};
export type Obstacle = keyof typeof OBSTACLES;
export const OBSTACLE_IDS = keysOf(OBSTACLES);

const count = (id: Obstacle) => v.optional(whole(0, OBSTACLES[id].most));
/** How many of each are wished for. A small board gets fewer. */
export const obstaclesSchema = v.object({
  stones: count('stones'),
  hidden: count('hidden'),
  ice: count('ice'),
  fuses: count('fuses'),
});
export type Obstacles = v.InferOutput<typeof obstaclesSchema>;

/** A tile, and how many moves it may still take to remove it. */
export type Fuse = readonly [tile: number, moves: number];

/** What lies on the tiles of a deal. */
export interface Coats {
  readonly ice: readonly number[];
  readonly hidden: readonly number[];
  readonly fuses: readonly Fuse[];
}

/** So few keep off the rim, where they would be in nobody's way. */
const FEW_STONES = 4;
const MOST_STONES = 0.15;
/** A fuse is this many moves longer than the dealer's own solution needs. */
const FUSE_SLACK = { least: 3, spread: 4 };

/** Stones in mirrored twos, which keeps the number of tiles even. None touches another, so none walls a tile in. */
export function withStones(shape: Grid, wished: number, random: Random): Grid {
  const { columns } = shape;
  const cells = [...shape.cells];
  const most = Math.min(wished, MOST_STONES * cells.filter(Boolean).length);
  const mirror = (cell: number) => cell + columns - 1 - 2 * columnOf(shape, cell);
  const touch = (a: number, b: number) =>
    Math.abs(rowOf(shape, a) - rowOf(shape, b)) <= 1 &&
    Math.abs(columnOf(shape, a) - columnOf(shape, b)) <= 1;
  const isInside = (cell: number) =>
    columnOf(shape, cell) > 0 && rowOf(shape, cell) > 0 && rowOf(shape, cell) < shape.rows - 1;
  const stones: number[] = [];
  const places: number[] = [];
  for (let cell = 0; cell < cells.length; cell++)
    if (
      cell + 1 < mirror(cell) &&
      cells[cell] &&
      cells[mirror(cell)] &&
      (wished > FEW_STONES || isInside(cell))
    )
      places.push(cell);
  while (stones.length + 2 <= most && places.length > 0) {
    const [cell] = places.splice(random.below(places.length), 1);
    if (!stones.some((stone) => touch(stone, cell))) stones.push(cell, mirror(cell));
  }
  for (const stone of stones) cells[stone] = STONE;
  return { ...shape, cells };
}

/** Whether a tile that shares a side with `tile`, as dealt, passes a test. */
function someNeighbour(shape: Grid, tile: number, passes: (near: number) => boolean): boolean {
  const { columns, cells } = shape;
  const column = columnOf(shape, tile - 1);
  for (const near of [
    tile - columns,
    tile + columns,
    column > 0 ? tile - 1 : 0,
    column < columns - 1 ? tile + 1 : 0,
  ])
    if (near > 0 && cells[near - 1] > 0 && passes(near)) return true;
  return false;
}

/**
 * Coats tiles so that the clearing still works: ice only where it will have thawed in time, and fuses long enough.
 * With `deep`, the ice lies where the clearing comes last.
 */
export function coat(
  shape: Grid,
  { order, touchedAt }: Clearing,
  wished: Obstacles,
  deep: boolean,
  random: Random,
): Coats {
  const { ice: icy = 0, hidden = 0, fuses: lit = 0 } = wished;
  const taken = new Set<number>();
  const tiles: number[] = [];
  for (const [a, b] of order) tiles.push(a, b);
  const draw = (from: number[], wanted: number, fits: (tile: number) => boolean = () => true) => {
    const drawn: number[] = [];
    while (drawn.length < Math.min(wanted, tiles.length / 4) && from.length > 0) {
      const index = random.below(from.length);
      const tile = from[index];
      from[index] = from[from.length - 1];
      from.pop();
      if (taken.has(tile) || !fits(tile)) continue;
      taken.add(tile);
      drawn.push(tile);
    }
    return drawn;
  };

  // Ice with no free tile beside it would melt before the first move.
  const staysFrozen = (tile: number, also: number) =>
    someNeighbour(shape, tile, (near) => near !== also && !taken.has(near));
  const canFreeze = (tile: number) =>
    staysFrozen(tile, 0) &&
    !someNeighbour(shape, tile, (near) => taken.has(near) && !staysFrozen(near, tile));
  const thawing = icy > 0 ? tiles.filter((tile) => touchedAt[tile] > 0) : [];
  const ice = draw(
    deep ? thawing.toSorted((a, b) => touchedAt[b] - touchedAt[a]).slice(0, 3 * icy) : thawing,
    icy,
    canFreeze,
  );
  const early = lit > 0 ? order.slice(0, Math.ceil(order.length * 0.6)).map(([tile]) => tile) : [];
  const fuses = draw([...early], lit).map((tile): Fuse => [
    tile,
    early.indexOf(tile) + 1 + FUSE_SLACK.least + random.below(FUSE_SLACK.spread),
  ]);
  return { ice, fuses, hidden: draw([...tiles], hidden) };
}
