import { isLive } from '../../play/game.ts';
import { Random, seedFrom } from '../../random.ts';
import { moveForGoals } from './advice.ts';
import { frameOf, kindCountOf } from './layout.ts';
import { linedUpAt } from './runs.ts';
import { type Action, boardOf, type State } from './state.ts';
import { bestMove, hasMove } from './swaps.ts';
import { type Board, cellsWhere, idsAt, isFreeGem, kindsOf, type Tile, type Tiles } from './tiles.ts';

/** Most tries succeed, unless one kind has all but taken over the board, or blockers have. */
const TRIES = 100;

/** Apart from the state's own random numbers, so a reshuffle does not change which tiles fall in next. */
const randomFor = ({ random, tiles }: State) =>
  Random.fromSeed(seedFrom([...random, ...tiles.map(({ id }) => id)].join()));

/** Mixes the tiles on some `cells`, passing over any that would complete a run. Undefined if that ends badly. */
function tryLayout(board: Board, cells: readonly number[], random: Random): Tiles | undefined {
  const bag = random.shuffle(cells.map((cell) => board.tiles[cell]));
  const kinds = kindsOf(board).cells.map((kind, cell) => (cells.includes(cell) ? 0 : kind));
  const grid = { ...board, cells: kinds };
  const tiles = [...board.tiles];
  for (const cell of cells) {
    const index = bag.findIndex(({ kind }) => {
      kinds[cell] = kind;
      return linedUpAt(grid, cell) === 0;
    });
    if (index < 0) return undefined;
    // A vine stays on its cell, whichever gem it is given.
    tiles[cell] = { ...bag.splice(index, 1)[0], thing: board.tiles[cell].thing };
  }
  return hasMove({ ...board, tiles }) ? tiles : undefined;
}

function mixed(state: State, tiles: Tiles, moves: (tile: Tile) => boolean): Tiles | undefined {
  const [board, cells, random] = [{ ...boardOf(state), tiles }, cellsWhere(tiles, moves), randomFor(state)];
  for (let tries = 0; tries < TRIES; tries++) {
    const laid = tryLayout(board, cells, random);
    if (laid) return laid;
  }
  return undefined;
}

/** Every kind has an even share. */
function dealAction(state: State): Action | undefined {
  let dealt = 0;
  const shares = frameOf(state).map((tile) =>
    tile.kind > 0
      ? { id: tile.id, thing: tile.thing, kind: (dealt++ % kindCountOf(state.options)) + 1 }
      : tile,
  );
  const tiles = mixed(state, shares, ({ kind }) => kind > 0);
  return tiles && { type: 'deal', kinds: tiles.map(({ kind }) => kind) };
}

/** Undefined when the gems are too much alike to be laid out without a run. */
export function shuffleAction(state: State): Action | undefined {
  const tiles = mixed(state, state.tiles, isFreeGem);
  return tiles && { type: 'shuffle', ids: tiles.filter(isFreeGem).map(({ id }) => id) };
}

export function hintAction(state: State): Action | undefined {
  const cells = state.options.level ? moveForGoals(state) : bestMove(boardOf(state));
  return cells && { type: 'hint', pair: idsAt(state.tiles, cells) };
}

export function dealer(state: State): Action | undefined {
  if (!state.stuck || !isLive(state.phase)) return undefined;
  return (
    (state.tiles.length > 0 ? shuffleAction(state) : undefined) ?? dealAction(state) ?? { type: 'finish' }
  );
}
