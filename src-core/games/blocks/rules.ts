import { countdownOf, deadlineOf, hasRunOut } from '../../play/countdown.ts';
import { isLive } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { isGrounded } from './field.ts';
import { actingPresses, isDown, press, release, repeat } from './held-keys.ts';
import { lock } from './lock.ts';
import { MODES, type Options, rowTime } from './modes.ts';
import { descend, turn } from './moves.ts';
import { DROP_POINTS } from './scoring.ts';
import { USUAL_HANDLING } from './settings.ts';
import type { Action, Draft, State } from './state.ts';
import { arrival, draw, swapHold } from './supply.ts';

export function start({ mode, level }: Options, seed: number): State {
  const { kind, queue, random } = draw({ queue: [], random: Random.fromSeed(seed).state });
  return {
    mode,
    phase: 'ready',
    clock: 0,
    random,
    field: [],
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
    unranked: false,
    streak: 0,
    chain: 0,
    bestCombo: 0,
    fours: 0,
    spins: 0,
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

function hardDrop(draft: Draft): boolean {
  const rows = descend(draft, Infinity, DROP_POINTS.hard);
  draft.events.push({ type: 'hard-dropped', piece: draft.state.piece, rows });
  lock(draft);
  return true;
}

const KEYS: Record<Action & string, (draft: Draft) => boolean> = {
  '+left': (draft) => press(draft, 'left'),
  '-left': (draft) => release(draft, 'left'),
  '+right': (draft) => press(draft, 'right'),
  '-right': (draft) => release(draft, 'right'),
  '+soft': (draft) => press(draft, 'soft'),
  '-soft': (draft) => release(draft, 'soft'),
  cw: (draft) => turn(draft, 'cw'),
  ccw: (draft) => turn(draft, 'ccw'),
  half: (draft) => turn(draft, 'half'),
  hard: hardDrop,
  hold: swapHold,
};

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
  if ('level' in action) return chooseLevel(draft, action.level);
  draft.state.handling = action.handling;
  return true;
}

export function act(state: State, action: Action): Draft | undefined {
  const draft = draftOf(state);
  return isLive(state.phase) && apply(draft, action) ? settle(draft) : undefined;
}

export function countdown({ mode, clock }: State) {
  const { goalMs = 0 } = MODES[mode];
  return countdownOf(goalMs - clock, goalMs);
}

export function nextDeadline(state: State): number | undefined {
  if (state.phase !== 'playing') return undefined;
  const { field, piece, clock } = state;
  const untilRow = Math.ceil((rowTime(state.mode, state.level) - state.fall) / 1000);
  let soonest = Math.min(
    deadlineOf(countdown(state)) ?? Infinity,
    isGrounded(field, piece) ? state.lockLeft : untilRow,
  );
  for (const { due } of actingPresses(state)) if (due > clock) soonest = Math.min(soonest, due - clock);
  return Math.max(1, soonest);
}

export function advance(before: State, ms: number): Draft {
  const draft = draftOf(before);
  const { state } = draft;
  const row = rowTime(state.mode, state.level);
  state.clock += ms;
  if (hasRunOut(countdown(state))) state.phase = 'won';
  else if (isGrounded(state.field, state.piece)) {
    state.lockLeft = Math.max(0, state.lockLeft - ms);
    if (state.lockLeft === 0) lock(draft);
  } else if (row > 0) {
    const gathered = state.fall + 1000 * ms;
    state.fall = gathered % row;
    if (gathered >= row) fallBy(draft, Math.floor(gathered / row));
  }
  return settle(draft);
}
