import type { Wave } from './cascade.ts';
import type { Supply } from './fall.ts';
import { cellsBeside, cellsWhere, isPlainGem, type Tile } from './tiles.ts';

export interface Spread {
  readonly from: number;
  readonly to: number;
  readonly moss: Tile;
  /** The gem that it takes the place of. */
  readonly covered: Tile;
}

const isMoss = ({ thing }: Tile) => thing === 'moss';

/** After a swap whose waves cleared no moss, it grows over one plain gem beside it. */
export function spreadMoss(waves: readonly Wave[], supply: Supply): Spread | undefined {
  if (waves.some(({ before, struck }) => struck.some((cell) => isMoss(before.tiles[cell])))) return undefined;
  const board = waves[waves.length - 1].after;
  const ways = cellsWhere(board.tiles, isMoss).flatMap((from) =>
    cellsBeside(board, from).flatMap((to) => (isPlainGem(board.tiles[to]) ? [{ from, to }] : [])),
  );
  if (ways.length === 0) return undefined;
  const { from, to } = supply.random.pick(ways);
  return { from, to, moss: { id: supply.nextId++, kind: 0, thing: 'moss' }, covered: board.tiles[to] };
}
