import { deal } from '../deal.ts';
import { shapeOf } from '../layouts.ts';
import { ITEM_IDS, kindOfItem } from './items.ts';
import { forcedMove, randomFor } from './moves.ts';
import { MATCH_LAYOUTS } from './options.ts';
import { plannedMove, think } from './rivals.ts';
import { endTime, isHost, outTime } from './rules.ts';
import type { Action, State } from './state.ts';
import { isRacing, MS } from './timing.ts';

const PAIRS_PER_ITEM = 10;

function dealAction(state: State): Action {
  const { options, seed } = state;
  const random = randomFor(state, 'deal');
  const shape = shapeOf(options.layout ?? random.pick(MATCH_LAYOUTS), { columns: 0, rows: 0 }, random);
  const pairs = shape.cells.filter(Boolean).length / 2;
  const { board, solution } = deal(shape, Math.round(pairs / 2), 'none', random);
  // Everyone starts with the first two items, so those come last.
  const items = [...random.shuffle(ITEM_IDS.slice(2)), ...random.shuffle(ITEM_IDS.slice(0, 2))];
  const marked = random
    .shuffle([...solution])
    .slice(0, options.items ? Math.round(pairs / PAIRS_PER_ITEM) : 0);
  const cells = [...board.cells];
  marked.forEach(([a, b], index) => (cells[a - 1] = cells[b - 1] = kindOfItem(items[index])));
  return { type: 'deal', seed, board: { ...board, cells }, solution };
}

function seatAction(state: State, index: number): Action | undefined {
  const { players, me } = state.options;
  const { rival } = players[index];
  const { plan } = state.seats[index];
  if (rival === undefined ? index !== me : !isHost(state)) return undefined;
  const forced = forcedMove(state, index);
  if (forced || rival === undefined) return forced;
  if (!plan) return { type: 'think', seat: index, plan: think(state, index, rival) };
  return plan.at <= state.now ? plannedMove(state, index, plan) : undefined;
}

/** All that happens without a person's doing, on the seats that this copy answers for. */
export function dealer(state: State): Action | undefined {
  const { phase, seats, now } = state;
  if (phase === 'ready' && isHost(state)) return dealAction(state);
  if (phase !== 'playing' || now < MS.countIn) return undefined;
  if (isHost(state)) {
    const idle = seats.findIndex((seat) => isRacing(seat) && outTime(state, seat) <= now);
    if (idle >= 0) return { type: 'out', seat: idle, at: now };
    if (endTime(state) <= now) return { type: 'end', tallies: seats.map(({ tally }) => tally) };
  }
  for (const [index, seat] of seats.entries()) {
    const action = isRacing(seat) ? seatAction(state, index) : undefined;
    if (action) return action;
  }
  return undefined;
}
