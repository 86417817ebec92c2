import type { Random } from '../../random.ts';
import { type Blast, combine, detonate, unlit } from './blasts.ts';
import { findMatches, type Match } from './matches.ts';
import { BOARD, CELLS, KINDS, type Pair, type Power, swapped, type Tile, type Tiles } from './tiles.ts';

export const POINTS: Readonly<Record<Power | 'tile', number>> = {
  tile: 10,
  row: 20,
  column: 20,
  bomb: 40,
  rainbow: 100,
};

/** One step of a cascade: a simultaneous clear, and the fall that follows. */
export interface Wave {
  /** Which step it is, from 1. Its points are multiplied by this. */
  readonly chain: number;
  readonly points: number;
  /** The board that the cells below refer to. */
  readonly before: Tiles;
  readonly matches: readonly Match[];
  readonly blasts: readonly Blast[];
  readonly cleared: readonly number[];
  /** The special tiles that the matches left, by cell. They appear after the blasts, so these spare them. */
  readonly made: ReadonlyMap<number, Tile>;
  readonly after: Tiles;
}

/** Where new tiles come from. */
export class Supply {
  constructor(
    readonly random: Random,
    public nextId: number,
  ) {}

  plain(kind = 1 + this.random.below(KINDS)): Tile {
    return { id: this.nextId++, kind };
  }
}

function fall(standing: readonly (Tile | undefined)[], supply: Supply): Tiles {
  const { columns } = BOARD;
  const tiles = Array<Tile>(CELLS);
  for (let bottom = CELLS - columns; bottom < CELLS; bottom++) {
    let free = bottom;
    for (let cell = bottom; cell >= 0; cell -= columns) {
      const tile = standing[cell];
      if (!tile) continue;
      tiles[free] = tile;
      free -= columns;
    }
    for (; free >= 0; free -= columns) tiles[free] = supply.plain();
  }
  return tiles;
}

/** Plays a swap out until the board rests. Matches are only ever judged on a full board. */
export function cascade(tiles: Tiles, swap: Pair, supply: Supply): Wave[] {
  const waves: Wave[] = [];
  let ignition = combine(swapped(tiles, swap), swap);
  for (let chain = 1; ; chain++) {
    const before = ignition.tiles;
    const matches = findMatches(before, chain === 1 ? swap : []);
    const { cleared, blasts } = detonate(
      ignition,
      matches.flatMap(({ cells }) => cells),
    );
    if (cleared.length === 0) return waves;

    const made = new Map<number, Tile>();
    let points = cleared.length * POINTS.tile;
    for (const { heart, leaves } of matches) {
      if (!leaves) continue;
      made.set(heart, { ...supply.plain(before[heart].kind), power: leaves });
      points += POINTS[leaves];
    }
    const standing: (Tile | undefined)[] = [...before];
    for (const cell of cleared) standing[cell] = made.get(cell);
    const after = fall(standing, supply);
    waves.push({ chain, points: points * chain, before, matches, blasts, cleared, made, after });
    ignition = unlit(after);
  }
}
