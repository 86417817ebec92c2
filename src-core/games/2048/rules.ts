import type { Way } from '../../compass.ts';
import { filled, type Grid } from '../../grid.ts';
import { isLive, type Status, type Step } from '../../play/game.ts';
import { hintMarks, withHint } from '../../play/hints.ts';
import { Random } from '../../random.ts';
import { BOARDS, type Options, square } from './options.ts';
import { canSlide, isStuck, largestTile, slide } from './slide.ts';
import type { Action, Event, State } from './state.ts';

/** One new tile in this many is a 4. */
export const FOUR_IN = 10;

/** The number is drawn before the place, so that after an undo no other move brings another number. */
function addTile(board: Grid, random: Random): { board: Grid; added: number } {
  const tile = random.below(FOUR_IN) === 0 ? 4 : 2;
  const added = random.pick([...board.cells.keys()].filter((cell) => board.cells[cell] === 0));
  return { board: { ...board, cells: board.cells.with(added, tile) }, added };
}

export function start(options: Options, seed: number): State {
  const random = Random.fromSeed(seed);
  const empty = { ...square(options.side), cells: filled(options.side ** 2, 0) };
  const { board } = addTile(addTile(empty, random).board, random);
  return {
    options,
    phase: 'ready',
    board,
    score: 0,
    moves: 0,
    random: random.state,
    hint: null,
    hinted: false,
    autoPlayed: false,
  };
}

export const goalOf = ({ options }: State) => BOARDS[options.side].goal;
export const hasReachedGoal = (state: State) => largestTile(state.board) >= goalOf(state);

function move(state: State, to: Way, auto: boolean): Step<State, Event> | undefined {
  const { cells, trips, merged, moved } = slide(state.board, to);
  if (!moved) return undefined;
  const random = Random.fromState(state.random);
  const { board, added } = addTile({ ...state.board, cells }, random);
  const points = merged.reduce((sum, cell) => sum + cells[cell], 0);
  const events: Event[] = [{ type: 'slid', trips, merged, added, points }];
  const tile = largestTile(board);
  const reached = tile >= goalOf(state);
  if (reached && tile > largestTile(state.board))
    events.push({ type: 'reached', tile, cell: cells.indexOf(tile) });
  const next: State = {
    ...state,
    phase: isStuck(board) ? (reached ? 'won' : 'lost') : 'playing',
    board,
    score: state.score + points,
    moves: state.moves + 1,
    random: random.state,
    hint: null,
    autoPlayed: state.autoPlayed || auto,
  };
  // Undoing the first move must not stop the clock, or make the game look as if it had not been begun.
  return { state: next, events, undoTo: { ...state, phase: 'playing' } };
}

export function act(state: State, action: Action): Step<State, Event> | undefined {
  if (!isLive(state.phase)) return undefined;
  if (action.type === 'finish') {
    if (!hasReachedGoal(state)) return undefined;
    return { state: { ...state, phase: 'won', hint: null }, events: [{ type: 'finished' }], undoTo: state };
  }
  const { type, to } = action;
  if (type !== 'hint') return move(state, to, type === 'auto');
  if (!canSlide(state.board, to)) return undefined;
  return { state: withHint(state, to), events: [{ type: 'hinted', to }] };
}

export const status = (state: State): Status => ({
  phase: state.phase,
  score: state.score,
  marks: state.autoPlayed ? [...hintMarks(state), 'auto'] : hintMarks(state),
  unranked: state.autoPlayed,
});
