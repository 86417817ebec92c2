import { type Blast, cellsHit, combine, detonate, type Ignition } from './blasts.ts';
import { findMatches, type Match } from './matches.ts';
import {
  type Board,
  cellsBeside,
  cellsWhere,
  GAP,
  isFoot,
  isFreeGem,
  type Pair,
  type Power,
  swapped,
  type Tile,
} from './tiles.ts';

const POINTS: Readonly<Record<Power | 'tile' | 'blow' | 'fruit', number>> = {
  tile: 10,
  blow: 20,
  fruit: 200,
  row: 20,
  column: 20,
  bomb: 40,
  rainbow: 100,
};

/** All that goes at one moment. It can be worked out from what the player sees. */
export interface Clear {
  /** The board that the cells below refer to. */
  readonly before: Board;
  readonly matches: readonly Match[];
  readonly blasts: readonly Blast[];
  /** Gems that go. */
  readonly cleared: readonly number[];
  /** Crates, moss and vines that take a blow. None takes more than one at a time. */
  readonly struck: readonly number[];
  /** Ice that loses a layer. */
  readonly cracked: readonly number[];
  /** Fruit that has come to the bottom. */
  readonly delivered: readonly number[];
}

const breaksFromBeside = ({ thing }: Tile) => thing === 'crate' || thing === 'chest' || thing === 'moss';

/** What a blow leaves of a blocker. */
export function afterBlow({ id, kind, thing }: Tile): Tile {
  if (thing === 'vine') return { id, kind };
  return thing === 'chest' ? { id, kind, thing: 'crate' } : GAP;
}

export function clearOf(board: Board, ignition: Ignition, moved: readonly number[] = []): Clear {
  const { tiles } = ignition;
  const before = { ...board, tiles };
  const matches = findMatches(before, moved);
  const matched = matches.flatMap(({ cells }) => cells);
  const { reached, blasts } = detonate(before, ignition, matched);
  const cleared = reached.filter((cell) => isFreeGem(tiles[cell]));
  // The gems that a rainbow takes count as matched. Other blasts break only what they cover.
  const taken = blasts.flatMap((blast) => (blast.shape === 'rainbow' ? cellsHit(blast, before) : []));
  const beside = tiles.some(breaksFromBeside)
    ? [...matched, ...taken].flatMap((cell) => cellsBeside(board, cell))
    : [];
  const struck = [
    ...new Set([...reached, ...beside].filter((cell) => breaksFromBeside(tiles[cell]))),
    ...reached.filter((cell) => tiles[cell].thing === 'vine'),
  ];
  const cracked = cleared.filter((cell) => board.ice.at(cell));
  const delivered = cellsWhere(tiles, ({ thing }, cell) => thing === 'fruit' && isFoot(before, cell));
  return { before, matches, blasts, cleared, struck, cracked, delivered };
}

export const firstClear = (board: Board, swap: Pair) =>
  clearOf(board, combine(swapped(board.tiles, swap), swap), swap);

/** Before any multiplier. */
export const pointsFor = ({ cleared, struck, cracked, delivered, matches }: Clear) =>
  cleared.length * POINTS.tile +
  (struck.length + cracked.length) * POINTS.blow +
  delivered.length * POINTS.fruit +
  matches.reduce((sum, { leaves }) => sum + (leaves ? POINTS[leaves] : 0), 0);
