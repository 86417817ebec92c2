import type { Grid } from '../../../grid.ts';
import type { Pair } from '../board.ts';
import { tilesLeft } from '../goals.ts';
import { RELAXED } from '../options.ts';
import { act as actOnBoard, start as startBoard } from '../rules.ts';
import type { Action as BoardAction, State as Play } from '../state.ts';
import { COMBO } from '../terms.ts';
import { FIRST_ITEMS, type Item, itemOfKind, ITEMS, MOST_OF_AN_ITEM } from './items.ts';
import type { Move, Seat, SeatEvent } from './state.ts';
import { effectOn, MS, shieldEnd } from './timing.ts';
import { mirrored, withAdded } from './tricks.ts';

// What a move does to the seat that makes it. Pairs, hints and reshuffles are Lianliankan's own rules.

/** Undefined when the move is not allowed. */
type Outcome = { readonly seat: Seat; readonly events: readonly SeatEvent[] } | undefined;

export const countOf = ({ items }: Seat, item: Item) => items[item] ?? 0;

export function dealtSeat(
  board: Grid,
  solution: readonly Pair[],
  seed: number,
  items: boolean,
): Seat | undefined {
  const { columns, rows, cells: kinds } = board;
  const blank = startBoard({ ...RELAXED, mode: 'adventure', columns, rows, lastingHints: true }, seed);
  const play = actOnBoard({ ...blank, hints: null }, { type: 'deal', kinds, solution })?.state;
  return (
    play && {
      play,
      tally: { tiles: tilesLeft(play), since: MS.countIn, pairs: 0, bestCombo: 0, out: false },
      items: items ? FIRST_ITEMS : {},
      throws: 0,
      incoming: [],
      effect: null,
      movedAt: MS.countIn,
      pairedAt: 0,
      lastCell: 0,
      deadline: MS.countIn + MS.idle,
      away: false,
      plan: null,
    }
  );
}

function withPlay(seat: Seat, play: Play, at: number): Seat {
  const tiles = play.board === seat.play.board ? seat.tally.tiles : tilesLeft(play);
  return {
    ...seat,
    play,
    tally: tiles === seat.tally.tiles ? seat.tally : { ...seat.tally, tiles, since: at },
  };
}

/** A pair refills the time, and gives the item that it shows and any that its combo earns. */
function afterPair(seat: Seat, pair: Pair, at: number, events: SeatEvent[], before: Play): Seat {
  const { combo, bestCombo, kinds } = seat.play;
  const earns = (item: Item, every: number) => (item in seat.items && combo % every === 0 ? item : undefined);
  const items = { ...seat.items };
  for (const item of [
    itemOfKind(kinds[pair[0]]),
    earns('compass', COMBO.earns.hints),
    earns('reshuffle', COMBO.earns.shuffles),
  ]) {
    if (!item || items[item] === MOST_OF_AN_ITEM) continue;
    items[item] = (items[item] ?? 0) + 1;
    events.push({ type: 'gained', item });
  }
  return {
    ...seat,
    items,
    tally: { ...seat.tally, pairs: seat.tally.pairs + 1, bestCombo },
    pairedAt: at,
    lastCell: before.board.cells.indexOf(pair[1]),
    deadline: Math.max(seat.deadline, at + MS.idle),
  };
}

function onBoard(seat: Seat, at: number, action: BoardAction, chosen = seat.play.chosen): Outcome {
  const msSincePair = Math.min(COMBO.withinMs + 1, at - seat.pairedAt);
  const step = actOnBoard({ ...seat.play, chosen, msSincePair }, action);
  if (!step) return undefined;
  const events = step.events.map((event): SeatEvent => ({ type: 'board', event }));
  const after = withPlay(seat, step.state, at);
  const paired = step.events.find((event) => event.type === 'paired');
  return { seat: paired ? afterPair(after, paired.pair, at, events, seat.play) : after, events };
}

function takePair(seat: Seat, at: number, [a, b]: Pair): Outcome {
  const outcome = seat.play.board.cells.includes(a)
    ? onBoard(seat, at, { type: 'choose', tile: b }, a)
    : undefined;
  return outcome && outcome.seat.tally.pairs > seat.tally.pairs ? outcome : undefined;
}

function using(seat: Seat, item: Item, use: (spent: Seat) => Outcome): Outcome {
  const count = countOf(seat, item);
  const outcome = count > 0 ? use({ ...seat, items: { ...seat.items, [item]: count - 1 } }) : undefined;
  return outcome && { seat: outcome.seat, events: [{ type: 'used', item }, ...outcome.events] };
}

function ringAlarm(seat: Seat, at: number, stops?: number): Outcome {
  const woken = { ...seat, deadline: at + MS.idle };
  if (seat.effect && effectOn(seat, at))
    return { seat: { ...woken, effect: { ...seat.effect, until: at } }, events: [] };
  if (stops === undefined) return { seat: woken, events: [] };
  const flight = seat.incoming.find(({ id }) => id === stops);
  return (
    flight && {
      seat: { ...woken, incoming: seat.incoming.filter((other) => other !== flight) },
      events: [{ type: 'stopped', item: flight.item, from: flight.from }],
    }
  );
}

function land(seat: Seat, { at, id, added }: Move & { type: 'land' }): Outcome {
  const flight = seat.incoming.find((one) => one.id === id);
  if (!flight || at < flight.thrownAt + MS.flight || at < shieldEnd(seat)) return undefined;
  const { item, from } = flight;
  const play =
    item === 'obstacles' ? withAdded(seat.play, added) : item === 'mirror' ? mirrored(seat.play) : seat.play;
  if (!play) return undefined;
  const { lasts } = ITEMS[item];
  return {
    seat: {
      ...withPlay(seat, play, at),
      incoming: seat.incoming.filter((other) => other !== flight),
      effect: { item, at, until: at + lasts },
      deadline: seat.deadline + (item === 'freeze' ? lasts : 0),
    },
    events: [{ type: 'landed', item, from }],
  };
}

export function moveSeat(before: Seat, move: Move): Outcome {
  const { at } = move;
  if (at < before.movedAt) return undefined;
  const seat = { ...before, movedAt: at, plan: null };
  const frozen = effectOn(seat, at) === 'freeze';
  switch (move.type) {
    case 'choose':
      return frozen ? undefined : onBoard(seat, at, { type: 'choose', tile: move.tile });
    case 'pair':
      return frozen ? undefined : takePair(seat, at, move.pair);
    case 'bomb':
      return frozen ? undefined : using(seat, 'bomb', (spent) => takePair(spent, at, move.pair));
    case 'compass':
      return using(seat, 'compass', (spent) =>
        onBoard(spent, at, { type: 'hint', pair: move.pair, proven: true }),
      );
    case 'reshuffle': {
      const reshuffle = (one: Seat) =>
        onBoard(one, at, { type: 'shuffle', tiles: move.tiles, solution: move.solution });
      return seat.play.stuck ? reshuffle(seat) : using(seat, 'reshuffle', reshuffle);
    }
    case 'alarm':
      return using(seat, 'alarm', (spent) => ringAlarm(spent, at, move.stops));
    case 'throw':
      return using(seat, move.item, (spent) => ({
        seat: { ...spent, throws: spent.throws + 1 },
        events: [{ type: 'threw', item: move.item, target: move.target }],
      }));
    case 'land':
      return land(seat, move);
  }
}
