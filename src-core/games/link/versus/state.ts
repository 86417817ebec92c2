import * as v from 'valibot';
import { gridSchema } from '../../../grid.ts';
import { PHASES } from '../../../play/game.ts';
import { seedSchema } from '../../../random.ts';
import { whole } from '../../../schema.ts';
import {
  cellsSchema,
  type Event as BoardEvent,
  pairSchema,
  solutionSchema,
  stateSchema as boardSchema,
  tileSchema,
} from '../state.ts';
import { type Item, ITEM_IDS, MOST_OF_AN_ITEM, type Thrown, THROWN_IDS } from './items.ts';
import { optionsSchema, SEATS, seatSchema } from './options.ts';

// Every time here is in milliseconds from the start of the count-in.

const itemSchema = v.picklist(ITEM_IDS);
const thrownSchema = v.picklist(THROWN_IDS);

/** What a seat is placed by, and what the podium shows of it. */
const tallySchema = v.object({
  tiles: whole(),
  /** When it came to have that many tiles. */
  since: whole(),
  pairs: whole(),
  bestCombo: whole(),
  out: v.boolean(),
});
export type Tally = v.InferOutput<typeof tallySchema>;

/** What a computer rival will do next: take a pair, or use an item. */
const planSchema = v.object({ at: whole(), pair: v.optional(pairSchema), item: v.optional(itemSchema) });
export type Plan = v.InferOutput<typeof planSchema>;

const flightSchema = v.object({
  id: whole(),
  item: thrownSchema,
  from: seatSchema,
  thrownAt: whole(),
  /** A second after this copy heard of it. */
  arrivesAt: whole(),
});
export type Flight = v.InferOutput<typeof flightSchema>;

const seatStateSchema = v.object({
  /** Its own game of Lianliankan. */
  play: boardSchema,
  tally: tallySchema,
  items: v.record(itemSchema, whole(0, MOST_OF_AN_ITEM)),
  throws: whole(),
  incoming: v.array(flightSchema),
  /** The last item that landed on it. */
  effect: v.nullable(v.object({ item: thrownSchema, at: whole(), until: whole() })),
  /** The times of its last move and its last pair, and a cell of that pair. */
  movedAt: whole(),
  pairedAt: whole(),
  lastCell: whole(),
  /** It is out unless it makes a pair by then. */
  deadline: whole(),
  /** Its player has lost the connection. */
  away: v.boolean(),
  plan: v.nullable(planSchema),
});
export type Seat = Readonly<v.InferOutput<typeof seatStateSchema>>;

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    seed: seedSchema,
    phase: v.picklist(PHASES),
    now: whole(),
    /** Empty until the deal. */
    seats: v.array(seatStateSchema),
    /** When a board was cleared, or only one side was left. */
    decidedAt: v.nullable(whole()),
    /** It was broken off, and has no result. */
    halted: v.boolean(),
  }),
  v.check(({ options, seats, phase }) => seats.length === (phase === 'ready' ? 0 : options.players.length)),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

/** A seat puts its own moves in order, and `at` is by its own clock, so every copy judges them alike. */
const bySeat = { seat: seatSchema, at: whole() };

/** A new pair: its two cells, and its kind. */
const addedSchema = v.pipe(v.array(v.strictTuple([whole(), whole(), whole(1)])), v.maxLength(3));
export type Added = v.InferOutput<typeof addedSchema>;

/** What a seat does on its own board. */
export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), ...bySeat, tile: tileSchema }),
  v.object({ type: v.literal('pair'), ...bySeat, pair: pairSchema }),
  /** At a dead end it is free. */
  v.object({ type: v.literal('reshuffle'), ...bySeat, tiles: cellsSchema, solution: solutionSchema }),
  v.object({ type: v.picklist(['compass', 'bomb']), ...bySeat, pair: pairSchema }),
  v.object({ type: v.literal('alarm'), ...bySeat, stops: v.optional(whole()) }),
  v.object({ type: v.literal('throw'), ...bySeat, item: thrownSchema, target: seatSchema }),
  v.object({ type: v.literal('land'), ...bySeat, id: whole(), added: addedSchema }),
]);
export type Move = v.InferOutput<typeof moveSchema>;

export const actionSchema = v.variant('type', [
  moveSchema,
  // The host's.
  v.object({ type: v.literal('deal'), seed: seedSchema, board: gridSchema(19), solution: solutionSchema }),
  v.object({ type: v.literal('think'), seat: seatSchema, plan: planSchema }),
  v.object({ type: v.picklist(['out', 'away', 'back']), ...bySeat }),
  v.object({ type: v.literal('end'), tallies: v.pipe(v.array(tallySchema), v.maxLength(SEATS.max)) }),
  /** To a guest who comes back with nothing, in place of the deal. */
  v.object({ type: v.literal('rejoin'), seed: seedSchema, now: whole(), seats: v.array(seatStateSchema) }),
  /** The room is gone: this copy's player has `quit` it, or has lost it. */
  v.object({ type: v.literal('halt'), quit: v.boolean() }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'dealt' }
  /** The seconds left of the count-in. */
  | { type: 'count'; number: number }
  | ({ seat: number } & SeatEvent);

export type SeatEvent =
  | { type: 'board'; event: BoardEvent }
  | { type: 'gained' | 'used'; item: Item }
  | { type: 'threw'; item: Thrown; target: number }
  | { type: 'landed' | 'stopped'; item: Thrown; from: number }
  | { type: 'out' | 'away' | 'back' };
