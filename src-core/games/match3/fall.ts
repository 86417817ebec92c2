import type { Random } from '../../random.ts';
import { type Board, cellsWhere, GAP, isLoose, KINDS, type Tile, type Tiles } from './tiles.ts';

/** Where new tiles come from. */
export class Supply {
  readonly random: Random;
  nextId: number;
  private readonly kinds: number;

  constructor(random: Random, nextId: number, kinds = KINDS) {
    this.random = random;
    this.nextId = nextId;
    this.kinds = kinds;
  }

  plain(kind = 1 + this.random.below(this.kinds)): Tile {
    return { id: this.nextId++, kind };
  }
}

/** Straight down, and across any holes. New gems fill what is open to the top. */
function drop(tiles: Tile[], columns: number, supply: Supply): void {
  for (let bottom = tiles.length - columns; bottom < tiles.length; bottom++) {
    let gaps: number[] = [];
    for (let cell = bottom; cell >= 0; cell -= columns) {
      const tile = tiles[cell];
      if (tile.thing === 'gap') gaps.push(cell);
      else if (isLoose(tile)) {
        const [lowest, ...others] = [...gaps, cell];
        tiles[cell] = GAP;
        tiles[lowest] = tile;
        gaps = others;
      } else if (tile.thing !== 'hole') gaps = [];
    }
    for (const gap of gaps) tiles[gap] = supply.plain();
  }
}

/** Each gap, the lowest first, takes a tile from diagonally above: on that `side` if it can. Returns whether any did. */
function slide(tiles: Tile[], columns: number, side: number): boolean {
  let slid = false;
  for (const gap of cellsWhere(tiles, ({ thing }, cell) => thing === 'gap' && cell >= columns).toReversed()) {
    const column = gap % columns;
    const by = [side, -side].find(
      (way) => column + way >= 0 && column + way < columns && isLoose(tiles[gap - columns + way]),
    );
    if (by === undefined) continue;
    tiles[gap] = tiles[gap - columns + by];
    tiles[gap - columns + by] = GAP;
    slid = true;
  }
  return slid;
}

/**
 * Fills every gap that can be reached, and returns the tiles after each step. The first step is a drop, and each later
 * one a slide of one cell and a drop. The sides take turns, so that neither is drained.
 */
export function fall(board: Board, supply: Supply): Tiles[] {
  const tiles = [...board.tiles];
  const steps: Tiles[] = [];
  do {
    drop(tiles, board.columns, supply);
    steps.push([...tiles]);
  } while (slide(tiles, board.columns, steps.length % 2 === 0 ? 1 : -1));
  return steps;
}
