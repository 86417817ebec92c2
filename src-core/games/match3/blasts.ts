import { columnOf, rowOf } from '../../grid.ts';
import { setsOff } from './swaps.ts';
import { type Board, cellsWhere, isPlainGem, type Pair, type Power, type Tile, type Tiles } from './tiles.ts';

/** A special tile going off, or two together. */
export interface Blast {
  readonly shape: Power | 'board';
  readonly origin: number;
  /** The kind that a rainbow clears; for the others, the kind of the tile that went off. */
  readonly kind: number;
  /** One more row or column on every side. */
  readonly wide?: boolean;
}

export function cellsHit({ shape, origin, kind, wide }: Blast, board: Board): number[] {
  const { tiles } = board;
  const spread = wide ? 1 : 0;
  const hits = (cell: number): boolean => {
    const rows = Math.abs(rowOf(board, cell) - rowOf(board, origin));
    const columns = Math.abs(columnOf(board, cell) - columnOf(board, origin));
    switch (shape) {
      case 'row':
        return rows <= spread;
      case 'column':
        return columns <= spread;
      case 'bomb':
        return Math.max(rows, columns) <= 1 + spread;
      case 'rainbow':
        return cell === origin || tiles[cell].kind === kind;
      case 'board':
        return true;
    }
  };
  return cellsWhere(tiles, (_, cell) => hits(cell));
}

/** What starts a clear, apart from the runs on the board. */
export interface Ignition {
  readonly tiles: Tiles;
  readonly blasts: readonly Blast[];
  /** Cells whose powers went into `blasts`, and do not go off a second time. */
  readonly spent: readonly number[];
}

export const unlit = (tiles: Tiles): Ignition => ({ tiles, blasts: [], spent: [] });

/** Gives a special tile's power to every plain tile of its kind. Lines take turns across and down. */
function spreadPower(tiles: Tiles, { kind, power }: Tile): Tiles {
  let lines = 0;
  const next = (): Power => (power === 'bomb' ? power : lines++ % 2 === 0 ? 'row' : 'column');
  return tiles.map((tile) =>
    power && tile.kind === kind && isPlainGem(tile) ? { ...tile, power: next() } : tile,
  );
}

/** What two tiles that have just been swapped do together. */
export function combine(tiles: Tiles, swap: Pair): Ignition {
  if (!setsOff(tiles, swap)) return unlit(tiles);
  const having = (power: Power) => swap.filter((cell) => tiles[cell].power === power);
  const [rainbows, bombs] = [having('rainbow'), having('bomb')];
  if (rainbows.length === 1) {
    const [origin] = rainbows;
    const partner = tiles[swap[0] === origin ? swap[1] : swap[0]];
    const blast: Blast = { shape: 'rainbow', origin, kind: partner.kind };
    return { tiles: spreadPower(tiles, partner), blasts: [blast], spent: rainbows };
  }
  const shapes: Blast['shape'][] =
    rainbows.length === 2 ? ['board'] : bombs.length === 2 ? ['bomb'] : ['row', 'column'];
  const [, origin] = swap;
  const { kind } = tiles[origin];
  return {
    tiles,
    blasts: shapes.map((shape) => ({ shape, origin, kind, wide: bombs.length > 0 })),
    spent: swap,
  };
}

/** The `matched` cells and all that blasts reach. Each blast is listed after the one that set it off. */
export function detonate(board: Board, { spent, ...first }: Ignition, matched: readonly number[]) {
  const reached = new Set(spent);
  const blasts = [...first.blasts];
  const hit = (cell: number) => {
    const { kind, power } = board.tiles[cell];
    if (power && !reached.has(cell)) blasts.push({ shape: power, origin: cell, kind });
    reached.add(cell);
  };
  matched.forEach(hit);
  // The list grows while it is walked, by one blast for each special tile at most.
  for (const blast of blasts) cellsHit(blast, board).forEach(hit);
  return { reached: [...reached], blasts };
}
