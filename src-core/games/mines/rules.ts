import { filled } from '../../grid.ts';
import type { Step } from '../../play/game.ts';
import { hintLeft, withHint } from '../../play/hints.ts';
import { around, clearing, fieldOf, MINE, neededClicks, spread } from './field.ts';
import type { Options } from './options.ts';
import { type Action, cellsOfHint, Cover, type Event, type Hint, type State } from './state.ts';

type Outcome = Step<State, Event> | undefined;

export function start(options: Options, seed: number): State {
  const field = fieldOf(options, []);
  return {
    options,
    seed,
    phase: 'ready',
    field,
    covers: filled(field.cells.length, Cover.blank),
    waiting: [],
    noGuess: options.noGuess,
    opened: 0,
    clicks: 0,
    hint: null,
    hinted: false,
  };
}

export const safeCells = ({ options }: State) => options.columns * options.rows - options.mines;

/** The mine counter. It believes the flags, so it can fall below zero. */
export const minesLeft = ({ options, covers }: State) =>
  covers.reduce((left, cover) => (cover === Cover.flag ? left - 1 : left), options.mines);

/** A flag guards its cell; a question mark does not. */
export const canOpen = ({ covers }: State, cell: number) =>
  covers[cell] === Cover.blank || covers[cell] === Cover.question;

/** The field's 3BV, and how much of it has been cleared. */
export function benchmarkValue({ field, covers }: State): { total: number; cleared: number } {
  const clicks = neededClicks(field);
  return { total: clicks.length, cleared: clicks.filter((cell) => covers[cell] === Cover.open).length };
}

export function act(state: State, action: Action): Outcome {
  if (state.phase === 'won' || state.phase === 'lost') return undefined;
  if ('cell' in action && !(action.cell in state.covers)) return undefined;
  switch (action.type) {
    case 'open':
      return open(state, action.cell);
    case 'chord':
      return chord(state, action.cell);
    case 'mark':
      return mark(state, action);
    case 'deal':
      return deal(state, action);
    case 'withdraw':
      return state.waiting.length > 0 ? { state: { ...state, waiting: [] }, events: [] } : undefined;
    case 'hint':
      return showHint(state, action.hint);
  }
}

function open(state: State, cell: number): Outcome {
  if (!canOpen(state, cell) || state.waiting.includes(cell)) return undefined;
  if (state.phase === 'playing') return uncover(state, cell, [cell]);
  return { state: { ...state, waiting: [...state.waiting, cell] }, events: [] };
}

/** With the wrong number of flags a chord opens nothing, but it is still a click spent. */
function chord(state: State, cell: number): Outcome {
  const { field, covers } = state;
  if (covers[cell] !== Cover.open) return undefined;
  const touching = around(field, cell);
  const flags = touching.filter((other) => covers[other] === Cover.flag).length;
  const targets = flags === field.cells[cell] ? touching.filter((other) => canOpen(state, other)) : [];
  if (targets.length > 0) return uncover(state, cell, targets);
  return { state: { ...state, clicks: state.clicks + 1 }, events: [] };
}

function mark(state: State, action: Action & { type: 'mark' }): Outcome {
  const { cell } = action;
  const [before, after] = [state.covers[cell], Cover[action.mark]];
  if (before === Cover.open || before === after || state.waiting.includes(cell)) return undefined;
  return {
    state: { ...state, covers: state.covers.with(cell, after), clicks: state.clicks + 1 },
    events: [{ ...action, type: 'marked' }],
  };
}

/** Lays the field and makes the first click. Any later clicks are the player's to make again. */
function deal(state: State, { mines, noGuess }: Action & { type: 'deal' }): Outcome {
  const { options, covers } = state;
  const first = state.waiting.at(0);
  if (first === undefined || mines.length !== options.mines || new Set(mines).size < mines.length)
    return undefined;
  const clear = clearing(options, first);
  if (!mines.every((cell) => cell in covers && !clear.includes(cell))) return undefined;
  const field = fieldOf(options, mines);
  return uncover({ ...state, phase: 'playing', field, waiting: [], noGuess }, first, [first]);
}

function uncover(before: State, from: number, targets: readonly number[]): Outcome {
  const { field } = before;
  const reached = spread(field, targets, (cell) => canOpen(before, cell));
  const covers = [...before.covers];
  for (const cell of reached) covers[cell] = Cover.open;
  const count = reached.filter((cell) => field.cells[cell] !== MINE).length;
  const state = {
    ...before,
    covers,
    opened: before.opened + count,
    clicks: before.clicks + 1,
    hint: hintLeft(before, ({ cell }) => covers[cell] !== Cover.open),
  };
  const opened: Event[] = count > 0 ? [{ type: 'opened', cell: from, count }] : [];

  const mine = targets.find((cell) => field.cells[cell] === MINE);
  if (mine !== undefined) {
    const kept = state.options.keepsLastMove && { lastMove: reached };
    return {
      state: { ...state, phase: 'lost', hint: null, ...kept },
      events: [...opened, { type: 'exploded', cell: mine }],
    };
  }
  if (state.opened < safeCells(state)) return { state, events: opened };
  const flagged = covers.map((cover) => (cover === Cover.open ? cover : Cover.flag));
  return { state: { ...state, phase: 'won', covers: flagged }, events: [...opened, { type: 'won' }] };
}

function showHint(state: State, hint: Hint): Outcome {
  const { phase, field, covers } = state;
  if (phase !== 'playing' || !cellsOfHint(hint).every((cell) => cell in covers)) return undefined;
  if (covers[hint.cell] === Cover.open || field.cells[hint.cell] === MINE) return undefined;
  return { state: withHint(state, hint), events: [{ type: 'hinted', hint }] };
}
