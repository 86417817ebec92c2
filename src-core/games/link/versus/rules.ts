import type { Status, Step } from '../../../play/game.ts';
import { COMBO } from '../terms.ts';
import { type Options, SEATS, sideOf } from './options.ts';
import { isDecided, placingOf, winningSide } from './placings.ts';
import { dealtSeat, moveSeat } from './seat.ts';
import type { Action, Event, Move, Seat, State, Tally } from './state.ts';
import { graceOf, isRacing, landingTime, MS } from './timing.ts';

type Result = Step<State, Event> | undefined;

export const start = (options: Options, seed: number): State => ({
  options,
  seed,
  phase: 'ready',
  now: 0,
  seats: [],
  decidedAt: null,
  halted: false,
});

/** The host's copy deals, plays the computer's seats, and says who is out and when the match ends. */
export const isHost = ({ options }: State) => options.me === 0;

function withSeat(state: State, index: number, seat: Seat): State {
  const after = { ...state, seats: state.seats.with(index, seat) };
  const decides = state.decidedAt === null && !isRacing(seat) && isDecided(after);
  return decides ? { ...after, decidedAt: state.now } : after;
}

function makeMove(state: State, move: Move): Result {
  const { seat, at } = move;
  const isLocal = state.options.mode === 'computer';
  const outcome = (!isLocal || at <= state.now) && moveSeat(state.seats[seat], move);
  if (!outcome) return undefined;
  const events = outcome.events.map((event) => ({ ...event, seat }));
  const after = withSeat(state, seat, outcome.seat);
  if (move.type !== 'throw') return { state: after, events };
  const target = state.seats.at(move.target);
  if (!target || sideOf(state.options, seat) === sideOf(state.options, move.target)) return undefined;
  // The target may have gone out while the throw was on its way to this copy.
  if (!isRacing(target)) return { state: after, events };
  const flight = {
    id: outcome.seat.throws * SEATS.max + seat,
    item: move.item,
    from: seat,
    thrownAt: at,
    arrivesAt: Math.max(at, state.now) + MS.flight,
  };
  return {
    state: withSeat(after, move.target, { ...target, incoming: [...target.incoming, flight] }),
    events,
  };
}

function changePresence(
  state: State,
  { type, seat: index, at }: Action & { type: 'out' | 'away' | 'back' },
): Result {
  const seat = state.seats[index];
  const changed: Seat =
    type === 'out'
      ? { ...seat, tally: { ...seat.tally, out: true }, incoming: [], effect: null, away: false, plan: null }
      : {
          ...seat,
          away: type === 'away',
          deadline: at + MS.idle,
          incoming: seat.incoming.map((flight) => ({
            ...flight,
            arrivesAt: Math.max(flight.arrivesAt, state.now),
          })),
        };
  return { state: withSeat(state, index, changed), events: [{ type, seat: index }] };
}

/** A guest's last pairs may have come too late to count, so for its own seat it takes the host's word. */
function end(state: State, tallies: readonly Tally[]): Result {
  const { me } = state.options;
  if (tallies.length !== state.seats.length || (isHost(state) && state.decidedAt === null)) return undefined;
  const ended = isHost(state)
    ? state
    : { ...state, seats: state.seats.with(me, { ...state.seats[me], tally: tallies[me] }) };
  const side = winningSide(ended);
  const drawn = side === undefined && placingOf(ended, me) === 1;
  const phase = drawn ? 'drawn' : side === sideOf(state.options, me) ? 'won' : 'lost';
  return { state: { ...ended, phase }, events: [] };
}

export const isDeal = ({ type }: Action) => type === 'deal' || type === 'rejoin';

export function act(state: State, action: Action): Result {
  if (action.type === 'halt') {
    const phase = action.quit && state.now >= MS.countIn ? 'lost' : 'drawn';
    return state.phase === 'playing' ? { state: { ...state, phase, halted: true }, events: [] } : undefined;
  }
  if (state.phase !== (isDeal(action) ? 'ready' : 'playing')) return undefined;
  if (action.type === 'rejoin') {
    const { seed, now, seats } = action;
    if (isHost(state) || seats.length !== state.options.players.length) return undefined;
    return { state: { ...state, phase: 'playing', seed, now, seats }, events: [{ type: 'dealt' }] };
  }
  if (action.type === 'deal') {
    const { players, items } = state.options;
    const seat = dealtSeat(action.board, action.solution, action.seed, items);
    return (
      seat && {
        state: { ...state, seed: action.seed, phase: 'playing', seats: players.map(() => seat) },
        events: [{ type: 'dealt' }],
      }
    );
  }
  if (action.type === 'end') return end(state, action.tallies);
  const seat = state.seats.at(action.seat);
  if (!seat || seat.tally.out) return undefined;
  switch (action.type) {
    case 'out':
    case 'away':
    case 'back':
      return changePresence(state, action);
    case 'think':
      return seat.plan
        ? undefined
        : { state: withSeat(state, action.seat, { ...seat, plan: action.plan }), events: [] };
    default:
      return isRacing(seat) ? makeMove(state, action) : undefined;
  }
}

export const outTime = (state: State, seat: Seat) => seat.deadline + graceOf(state.options);
export const endTime = ({ decidedAt, options }: State) => (decidedAt ?? Infinity) + graceOf(options);

export function nextDeadline(state: State): number | undefined {
  const { now, seats, options } = state;
  let next = now < MS.countIn ? now + 1000 - (now % 1000) : Infinity;
  const consider = (time = Infinity) => (next = time > now && time < next ? time : next);
  consider(endTime(state));
  for (const seat of seats) {
    if (!isRacing(seat)) continue;
    consider(seat.plan?.at);
    consider(seat.effect?.until);
    consider(landingTime(seat));
    consider(outTime(state, seat));
  }
  consider(seats[options.me].pairedAt + COMBO.withinMs + 1);
  return next === Infinity ? undefined : next - now;
}

export function advance(state: State, ms: number): Step<State, Event> {
  const now = state.now + ms;
  const counts = now <= MS.countIn && now % 1000 === 0;
  return {
    state: { ...state, now },
    events: counts ? [{ type: 'count', number: (MS.countIn - now) / 1000 }] : [],
  };
}

export const status = ({ phase, now, seats, options, halted }: State): Status => ({
  phase,
  score: seats.at(options.me)?.play.score ?? 0,
  unbegun: now < MS.countIn,
  unranked: halted,
});
