import { fits, isGrounded, roomBelow } from './field.ts';
import { type Turn, turned } from './kicks.ts';
import { MODES } from './modes.ts';
import { bottomOf, moved, type Piece } from './pieces.ts';
import { type LastMove, spinOf } from './scoring.ts';
import { type Draft, LOCK_MS, LOCK_RESETS } from './state.ts';

// What the falling piece can do, and what that does to its lock delay.

function moveTo({ state }: Draft, piece: Piece, lastMove: LastMove): void {
  state.piece = piece;
  state.lastMove = lastMove;
  const bottom = bottomOf(piece);
  if (bottom >= state.lowest) return;
  state.lowest = bottom;
  state.resets = 0;
  state.lockLeft = LOCK_MS;
}

/** Leaving the ground restarts nothing by itself, or a piece could slide to and fro over a gap for ever. */
function restartLock({ state }: Draft): void {
  const begun = state.lockLeft < LOCK_MS || isGrounded(state.field, state.piece);
  if (!begun || state.resets >= LOCK_RESETS) return;
  state.resets++;
  state.lockLeft = LOCK_MS;
}

export function shift(draft: Draft, direction: number): boolean {
  const { field, piece } = draft.state;
  if (!fits(field, piece, direction)) return false;
  restartLock(draft);
  moveTo(draft, moved(piece, direction, 0), 'slide');
  draft.events.push({ type: 'shifted' });
  return true;
}

export function turn(draft: Draft, way: Turn): boolean {
  const { state } = draft;
  const result = turned(state.field, state.piece, way);
  if (!result) return false;
  restartLock(draft);
  moveTo(draft, result.piece, result.fifthKick ? 'fifth-kick' : 'turn');
  const spun = !MODES[state.mode].plain && spinOf(state.field, state.piece, state.lastMove) !== 'none';
  draft.events.push({ type: 'turned', spun });
  return true;
}

/** Lowers the piece by `most` rows, or as far as there is room, and returns how many that was. */
export function descend(draft: Draft, most: number, pointsPerRow: number): number {
  const { state } = draft;
  const rows = Math.min(most, roomBelow(state.field, state.piece));
  if (rows === 0) return 0;
  moveTo(draft, moved(state.piece, 0, -rows), 'slide');
  if (!MODES[state.mode].plain) state.score += rows * pointsPerRow;
  return rows;
}
