import { countdownOf, deadlineOf, hasRunOut } from '../../play/countdown.ts';
import { isLive, type Status } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { isGrounded } from './field.ts';
import { firstGround } from './garbage.ts';
import { actingPresses, isDown, press, release, repeat } from './held-keys.ts';
import { lock } from './lock.ts';
import { MODES, type Options, rowTime } from './modes.ts';
import { descend, turn } from './moves.ts';
import { countKey, FIRST_PACE, NO_KEYS, noteTouch } from './pace.ts';
import { DROP_POINTS } from './scoring.ts';
import { USUAL_HANDLING } from './settings.ts';
import { type Action, type Charges, type Draft, GUARD_MS, type Key, type State } from './state.ts';
import { arrival, draw, swapHold } from './supply.ts';

export function start({ mode, level, rows, guardsDrop, keepsPace }: Options, seed: number): State {
  const { race, still } = MODES[mode];
  const { kind, queue, random } = draw({ queue: [], random: Random.fromSeed(seed).state });
  return {
    mode,
    phase: 'ready',
    clock: 0,
    random,
    ...firstGround(rows, seed),
    queue,
    hold: null,
    holdUsed: false,
    ...arrival([], kind),
    handling: USUAL_HANDLING,
    presses: [],
    score: 0,
    lines: 0,
    pieces: 0,
    level,
    chosenLevel: 1,
    unranked: still === true,
    streak: 0,
    chain: 0,
    bestCombo: 0,
    fours: 0,
    spins: 0,
    ...(guardsDrop && { guardEnds: 0 }),
    ...(keepsPace && (race ?? still) && { pace: FIRST_PACE }),
  };
}

const draftOf = (state: State): Draft => ({ state: { ...state }, events: [] });

const fallBy = (draft: Draft, rows: number) =>
  descend(draft, rows, isDown(draft.state, 'soft') ? DROP_POINTS.soft : 0);

/** Makes every move that takes no time. Each goes down or the one way that is held, so they soon run out. */
function settle(draft: Draft): Draft {
  const { state } = draft;
  if (state.phase !== 'playing') return draft;
  const instant = rowTime(state.mode, state.level) === 0;
  do {
    if (instant) fallBy(draft, Infinity);
  } while (repeat(draft));
  return draft;
}

/** Undo returns to the piece as it appeared, with no key down. */
function allowUndo(draft: Draft): void {
  const { state } = draft;
  if (!MODES[state.mode].still) return;
  const pace = state.pace && { ...state.pace, piece: NO_KEYS };
  draft.undoTo = { ...state, ...arrival(state.field, state.piece.kind), presses: [], pace };
}

function hold(draft: Draft): boolean {
  allowUndo(draft);
  return swapHold(draft);
}

function hardDrop(draft: Draft): boolean {
  if (draft.state.clock < (draft.state.guardEnds ?? 0)) return false;
  allowUndo(draft);
  const rows = descend(draft, Infinity, DROP_POINTS.hard);
  draft.events.push({ type: 'hard-dropped', piece: draft.state.piece, rows });
  lock(draft);
  return true;
}

type Move = (draft: Draft) => boolean;

/** A move that is refused leaves no trace, so its key can be counted first. */
const tap =
  (key: Key, move: Move): Move =>
  (draft) => {
    countKey(draft, key);
    return move(draft);
  };

const KEYS: Record<Action & string, Move> = {
  '+left': (draft) => press(draft, 'left'),
  '-left': (draft) => release(draft, 'left'),
  '+right': (draft) => press(draft, 'right'),
  '-right': (draft) => release(draft, 'right'),
  '+soft': (draft) => press(draft, 'soft'),
  '-soft': (draft) => release(draft, 'soft'),
  cw: tap('cw', (draft) => turn(draft, 'cw')),
  ccw: tap('ccw', (draft) => turn(draft, 'ccw')),
  half: tap('half', (draft) => turn(draft, 'half')),
  hard: tap('hard', hardDrop),
  hold: tap('hold', hold),
  touch: noteTouch,
};

/** Starts a race at the end of its ready-go. */
function go(draft: Draft, charges: Charges): boolean {
  const { state } = draft;
  if (state.phase !== 'ready' || !MODES[state.mode].race) return false;
  state.phase = 'playing';
  return charges.every(({ key, ms }) => press(draft, key, ms));
}

/** Before the first key this only chooses where to start. */
function chooseLevel({ state }: Draft, level: number): boolean {
  if (state.mode !== 'classic' || level === state.chosenLevel) return false;
  state.unranked ||= state.phase === 'playing';
  state.level = state.chosenLevel = level;
  // Time gathered towards one slow row would pay for several quick ones.
  state.fall = 0;
  return true;
}

function apply(draft: Draft, action: Action): boolean {
  if (typeof action === 'string') {
    draft.state.phase = 'playing';
    return KEYS[action](draft);
  }
  if ('go' in action) return go(draft, action.go);
  if ('level' in action) return chooseLevel(draft, action.level);
  draft.state.handling = action.handling;
  return true;
}

export function act(state: State, action: Action): Draft | undefined {
  const draft = draftOf(state);
  return isLive(state.phase) && apply(draft, action) ? settle(draft) : undefined;
}

/** A race can be dealt again and again before its first piece, and is no lost game for that. */
export function status({ mode, phase, score, unranked, pieces }: State): Status {
  return { phase, score, unranked, unbegun: MODES[mode].race === true && pieces === 0 };
}

export function countdown({ mode, clock }: State) {
  const { goalMs = 0 } = MODES[mode];
  return countdownOf(goalMs - clock, goalMs);
}

export function nextDeadline(state: State): number | undefined {
  if (state.phase !== 'playing') return undefined;
  const { field, piece, clock } = state;
  const untilRow = Math.ceil((rowTime(state.mode, state.level) - state.fall) / 1000);
  const byItself = isGrounded(field, piece) ? state.lockLeft : untilRow;
  let soonest = MODES[state.mode].still
    ? Infinity
    : Math.min(deadlineOf(countdown(state)) ?? Infinity, byItself);
  for (const { due } of actingPresses(state)) if (due > clock) soonest = Math.min(soonest, due - clock);
  return soonest === Infinity ? undefined : Math.max(1, soonest);
}

function lockByItself(draft: Draft): void {
  const { state } = draft;
  if (state.guardEnds !== undefined) state.guardEnds = state.clock + GUARD_MS;
  lock(draft);
}

export function advance(before: State, ms: number): Draft {
  const draft = draftOf(before);
  const { state } = draft;
  const row = rowTime(state.mode, state.level);
  state.clock += ms;
  if (MODES[state.mode].still) return settle(draft);
  if (hasRunOut(countdown(state))) state.phase = 'won';
  else if (isGrounded(state.field, state.piece)) {
    state.lockLeft = Math.max(0, state.lockLeft - ms);
    if (state.lockLeft === 0) lockByItself(draft);
  } else if (row > 0) {
    const gathered = state.fall + 1000 * ms;
    state.fall = gathered % row;
    if (gathered >= row) fallBy(draft, Math.floor(gathered / row));
  }
  return settle(draft);
}
