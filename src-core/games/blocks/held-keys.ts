import { descend, shift } from './moves.ts';
import { countKey } from './pace.ts';
import { DROP_POINTS } from './scoring.ts';
import type { Draft, HeldKey, Press, State } from './state.ts';

const DIRECTIONS = { left: -1, right: 1, soft: 0 };

export const isDown = ({ presses }: State, key: HeldKey) => presses.some((one) => one.key === key);

/** Of left and right, the later one steers. The other keeps its charge, and steers again when it is alone. */
export function actingPresses({ presses }: State): readonly Press[] {
  if (presses.length < 2) return presses;
  const soft = presses.find(({ key }) => key === 'soft');
  const sideways = presses.findLast(({ key }) => key !== 'soft');
  return [soft, sideways].filter((one) => one !== undefined);
}

function step(draft: Draft, key: HeldKey): boolean {
  if (key !== 'soft') return shift(draft, DIRECTIONS[key]);
  if (descend(draft, 1, DROP_POINTS.soft) === 0) return false;
  draft.state.fall = 0;
  draft.events.push({ type: 'soft-dropped' });
  return true;
}

/** The first step is taken at once. Time for which the key was `charged` before play began comes off its delay. */
export function press(draft: Draft, key: HeldKey, charged = 0): boolean {
  const { state } = draft;
  if (isDown(state, key)) return false;
  const { das, arr, soft } = state.handling;
  const delay = key === 'soft' ? soft : Math.max(das - charged, Math.min(das, arr));
  state.presses = [...state.presses, { key, due: state.clock + delay }];
  countKey(draft, key);
  if (!step(draft, key)) draft.events.push({ type: 'blocked', direction: DIRECTIONS[key] });
  return true;
}

export function release({ state }: Draft, key: HeldKey): boolean {
  if (!isDown(state, key)) return false;
  state.presses = state.presses.filter((one) => one.key !== key);
  return true;
}

/** Takes one step that is due, down before sideways. A blocked key stays due, so it acts the moment there is room. */
export function repeat(draft: Draft): boolean {
  const { state } = draft;
  const { clock, handling } = state;
  for (const { key, due } of actingPresses(state)) {
    if (due > clock || !step(draft, key)) continue;
    const next = { key, due: clock + (key === 'soft' ? handling.soft : handling.arr) };
    state.presses = state.presses.map((one) => (one.key === key ? next : one));
    return true;
  }
  return false;
}
