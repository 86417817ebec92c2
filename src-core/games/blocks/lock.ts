import { place, VISIBLE_ROWS } from './field.ts';
import { countDug, raiseGarbage } from './garbage.ts';
import { MODES } from './modes.ts';
import { judgePiece, raceOf, takeSplit } from './pace.ts';
import { bottomOf } from './pieces.ts';
import { type Feat, isDifficult, PLAIN_LINE_POINTS, pointsFor, spinOf } from './scoring.ts';
import type { Draft, State } from './state.ts';
import { bringNext } from './supply.ts';

function featOf(
  { mode, field, piece, lastMove, streak, chain }: State,
  lines: number,
  perfect: boolean,
): Feat {
  if (MODES[mode].plain) return { lines, spin: 'none', backToBack: false, combo: 0, perfect: false };
  const spin = spinOf(field, piece, lastMove);
  const backToBack = chain > 0 && isDifficult(lines, spin);
  return { lines, spin, backToBack, combo: lines > 0 ? streak : 0, perfect };
}

function tally({ state }: Draft, { lines, spin, combo }: Feat): void {
  state.pieces++;
  state.streak = lines > 0 ? state.streak + 1 : 0;
  if (lines > 0) state.chain = isDifficult(lines, spin) ? state.chain + 1 : 0;
  state.bestCombo = Math.max(state.bestCombo, combo);
  if (lines === 4) state.fours++;
  if (spin !== 'none') state.spins++;
}

function countLines({ state, events }: Draft, lines: number): void {
  const { levels } = MODES[state.mode];
  const levelsUp = levels && state.level < levels.top && (state.lines % levels.lines) + lines >= levels.lines;
  state.lines += lines;
  if (levelsUp) events.push({ type: 'levelled', level: ++state.level });
}

/** Sets the piece in the stack, clears and scores, and then ends the game or brings the next piece. */
export function lock(draft: Draft): void {
  const { state } = draft;
  const { piece } = state;
  const { plain } = MODES[state.mode];
  const { field, full } = place(state.field, piece);
  const feat = featOf(state, full.length, field.length === 0 && !state.garbage);
  const points = plain ? PLAIN_LINE_POINTS * feat.lines : pointsFor(feat, state.level);
  judgePiece(draft);
  state.field = field;
  state.score += points;
  state.holdUsed = false;
  draft.events.push({ type: 'locked', piece, full, feat, points });
  tally(draft, feat);
  countLines(draft, feat.lines);
  countDug(draft, full);
  takeSplit(draft);

  const race = raceOf(state);
  if (race && race.done === race.goal) state.phase = 'won';
  else if (bottomOf(piece) >= VISIBLE_ROWS) state.phase = 'lost';
  else {
    raiseGarbage(draft);
    bringNext(draft);
  }
}
