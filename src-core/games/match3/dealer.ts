import { filled } from '../../grid.ts';
import { isLive } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { linedUpAt } from './runs.ts';
import type { Action, State } from './state.ts';
import { bestMove } from './swaps.ts';
import { BOARD, CELLS, idsAt, KINDS, type Tile, type Tiles } from './tiles.ts';

/** Most tries succeed, unless one kind has all but taken over the board. */
const SHUFFLE_TRIES = 100;

const EVEN_SHARES: Tiles = Array.from({ length: CELLS }, (_, id) => ({ id, kind: (id % KINDS) + 1 }));

/** Apart from the state's own random numbers, so a reshuffle does not change which tiles fall in next. */
const randomFor = ({ random, tiles }: State) =>
  Random.fromSeed(seedFrom([...random, ...tiles.map(({ id }) => id)].join()));

/** Lays tiles out at random, passing over any that would complete a run. Undefined if that ends badly. */
function tryLayout(tiles: Tiles, random: Random): Tiles | undefined {
  const bag = random.shuffle([...tiles]);
  const grid = { ...BOARD, cells: filled(CELLS, 0) };
  const laid: Tile[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const index = bag.findIndex(({ kind }) => {
      grid.cells[cell] = kind;
      return linedUpAt(grid, cell) === 0;
    });
    if (index < 0) return undefined;
    laid.push(...bag.splice(index, 1));
  }
  return bestMove(laid) && laid;
}

function dealAction(state: State): Action {
  const random = randomFor(state);
  for (;;) {
    const tiles = tryLayout(EVEN_SHARES, random);
    if (tiles) return { type: 'deal', kinds: tiles.map(({ kind }) => kind) };
  }
}

/** Undefined when the tiles are too much alike to be laid out without a run. */
export function shuffleAction(state: State): Action | undefined {
  const random = randomFor(state);
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const tiles = tryLayout(state.tiles, random);
    if (tiles) return { type: 'shuffle', ids: tiles.map(({ id }) => id) };
  }
  return undefined;
}

export function hintAction({ tiles }: State): Action | undefined {
  const cells = bestMove(tiles);
  return cells && { type: 'hint', pair: idsAt(tiles, cells) };
}

export function dealer(state: State): Action | undefined {
  if (!state.stuck || !isLive(state.phase)) return undefined;
  return (state.tiles.length > 0 ? shuffleAction(state) : undefined) ?? dealAction(state);
}
