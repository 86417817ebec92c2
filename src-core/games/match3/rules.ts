import { filled } from '../../grid.ts';
import { countdownOf, deadlineOf, refilled, runDown } from '../../play/countdown.ts';
import { isLive, isOver, type Phase, type Step } from '../../play/game.ts';
import { hintLeft, withHint } from '../../play/hints.ts';
import { isRearrangement, reshuffled } from '../../play/reshuffle.ts';
import { Random } from '../../random.ts';
import { cascade, pointsOf, type Wave } from './cascade.ts';
import { Supply } from './fall.ts';
import { finaleOn } from './finale.ts';
import { goalsMet } from './goals.ts';
import { frameOf, iceOf, kindCountOf, withGems } from './layout.ts';
import { spreadMoss } from './moss.ts';
import { type Options, SWAP_LIMIT, TIME_LIMIT_MS } from './options.ts';
import { type Action, boardOf, type Event, type State } from './state.ts';
import { hasMove, isMove, isPlayable } from './swaps.ts';
import { cellOf, isFreeGem, KINDS, type Pair } from './tiles.ts';

type Result = Step<State, Event> | undefined;

/** No score earns `ms` in all, so every timed game ends. Half of it has been earned at `halfAt` points. */
export const TIME_BANK = { ms: 240_000, halfAt: 8000 };
const timeEarnedBy = (score: number) => Math.floor((TIME_BANK.ms * score) / (score + TIME_BANK.halfAt));

export const isTimed = (state: State) => state.options.mode === 'timed';
export const countdown = (state: State) => countdownOf(state.msLeft, isTimed(state) ? TIME_LIMIT_MS : 0);

export function swapsLeft({ options, swaps }: State): number | undefined {
  const limit = options.mode === 'moves' ? SWAP_LIMIT : options.level?.swaps;
  return limit && Math.max(0, limit - swaps);
}

export const start = (options: Options, seed: number): State => ({
  options,
  random: Random.fromSeed(seed).state,
  phase: 'ready',
  score: 0,
  tiles: [],
  ice: iceOf(options),
  nextId: 1,
  stuck: true,
  hint: null,
  hinted: false,
  reshuffled: false,
  msLeft: TIME_LIMIT_MS,
  swaps: 0,
  cleared: 0,
  longestCascade: 0,
  bestSwapPoints: 0,
});

/** The cells of two tiles, if both are on the board and swapping them is a move. */
function moveOf(state: State, [from, to]: Pair): Pair | undefined {
  const cells: Pair = [cellOf(state.tiles, from), cellOf(state.tiles, to)];
  return !state.stuck && !cells.includes(-1) && isMove(boardOf(state), cells) ? cells : undefined;
}

/** In a level a hint is for one position, since the next may have a better way to the goal. */
const hintOn = (state: State) =>
  state.options.lastingHints && !state.options.level
    ? hintLeft(state, (pair) => moveOf(state, pair) !== undefined)
    : null;

const supplyOf = ({ random, nextId, options }: State) =>
  new Supply(Random.fromState(random), nextId, kindCountOf(options));

function afterWaves(state: State, waves: readonly Wave[]): State {
  const { tiles, ice } = waves[waves.length - 1].after;
  const gathered = [...(state.gathered ?? filled(KINDS, 0))];
  for (const { before, cleared } of waves)
    for (const cell of cleared) gathered[before.tiles[cell].kind - 1]++;
  return {
    ...state,
    score: state.score + pointsOf(waves),
    tiles,
    ice,
    ...(state.options.level && { gathered }),
    cleared: waves.reduce((sum, wave) => sum + wave.cleared.length, state.cleared),
  };
}

const drawnFrom = ({ random, nextId }: Supply) => ({ random: random.state, nextId });

function phaseAfterSwap(state: State): Phase {
  if (state.options.level && goalsMet(state)) return 'won';
  if (swapsLeft(state) !== 0) return 'playing';
  return state.options.level ? 'lost' : 'won';
}

/** Adds the finale to a step that has ended the game, if it has earned one. */
function withFinale(step: Step<State, Event>): Step<State, Event> {
  const { state, events } = step;
  const { options, phase } = state;
  if (!(options.level ? phase === 'won' : options.finale && isOver(phase))) return step;
  const supply = supplyOf(state);
  const finale = finaleOn(boardOf(state), swapsLeft(state) ?? 0, supply);
  if (!finale) return step;
  const after = afterWaves({ ...state, score: state.score + finale.bonus }, finale.waves);
  return {
    state: { ...after, ...drawnFrom(supply), hint: null },
    events: [...events, { type: 'finale', ...finale }],
  };
}

function swap(state: State, pair: Pair): Result {
  const cells = moveOf(state, pair);
  if (!cells) return undefined;
  const supply = supplyOf(state);
  const waves = cascade(boardOf(state), cells, supply);
  const swapped = { ...afterWaves(state, waves), swaps: state.swaps + 1 };
  const phase = phaseAfterSwap(swapped);
  const spread = phase === 'playing' ? spreadMoss(waves, supply) : undefined;
  const rested = spread ? { ...swapped, tiles: swapped.tiles.with(spread.to, spread.moss) } : swapped;
  const refund = timeEarnedBy(rested.score) - timeEarnedBy(state.score);
  const msLeft = isTimed(state) ? refilled(countdown(state), refund) : state.msLeft;
  return withFinale({
    state: {
      ...rested,
      ...drawnFrom(supply),
      phase,
      stuck: !hasMove(boardOf(rested)),
      hint: hintOn(rested),
      msLeft,
      longestCascade: Math.max(state.longestCascade, waves.length),
      bestSwapPoints: Math.max(state.bestSwapPoints, pointsOf(waves)),
    },
    events: [
      { type: 'swapped', pair, waves, earnedMs: msLeft - state.msLeft },
      ...(spread ? [{ type: 'spread', ...spread } as const] : []),
    ],
    undoTo: { ...state, hint: null },
  });
}

/** A deal gives every gem a kind, and leaves all else where it is. */
function acceptDeal(state: State, kinds: readonly number[]): Result {
  const frame = frameOf(state);
  const fits = (kind: number, cell: number) =>
    kind <= kindCountOf(state.options) && kind > 0 === frame[cell].kind > 0;
  if (!state.stuck || kinds.length !== frame.length || !kinds.every(fits)) return undefined;
  const tiles = frame.map(({ id, thing }, cell) => ({
    id: id && state.nextId + cell,
    kind: kinds[cell],
    ...(thing && { thing }),
  }));
  const dealt = { ...state, tiles, nextId: state.nextId + tiles.length, stuck: false };
  return isPlayable(boardOf(dealt)) ? { state: dealt, events: [{ type: 'dealt' }] } : undefined;
}

function acceptShuffle(state: State, ids: readonly number[]): Result {
  const present = state.tiles.filter(isFreeGem).map(({ id }) => id);
  // Reshuffles at will would win any level.
  if ((state.options.level && !state.stuck) || !isRearrangement(present, ids)) return undefined;
  const gems = ids.map((id) => state.tiles[cellOf(state.tiles, id)]);
  const moved = { ...state, tiles: withGems(state.tiles, gems), stuck: false };
  if (!isPlayable(boardOf(moved))) return undefined;
  const changes = { hint: hintOn(moved), reshuffled: state.reshuffled || !state.stuck };
  return reshuffled({ ...state, hint: null }, { ...moved, ...changes }, state.stuck);
}

function finish(state: State): Result {
  const { options, phase, stuck } = state;
  if (phase !== 'playing' || !(options.level ? stuck : options.mode === 'zen')) return undefined;
  return { state: { ...state, phase: options.level ? 'lost' : 'won', hint: null }, events: [] };
}

export function act(state: State, action: Action): Result {
  if (!isLive(state.phase)) return undefined;
  switch (action.type) {
    case 'swap':
      return swap(state, action.pair);
    case 'hint':
      return (
        moveOf(state, action.pair) && {
          state: withHint(state, action.pair),
          events: [{ type: 'hinted' }],
        }
      );
    case 'deal':
      return acceptDeal(state, action.kinds);
    case 'shuffle':
      return acceptShuffle(state, action.ids);
    case 'finish':
      return finish(state);
  }
}

export const nextDeadline = (state: State) => deadlineOf(countdown(state));

export const advance = (state: State, ms: number): Step<State, Event> =>
  isTimed(state)
    ? withFinale({ state: runDown(state, ms, { phase: 'lost', hint: null }), events: [] })
    : { state, events: [] };
