import { COLUMNS, type Field, fits, isSolid, landed, place } from '../../../src-core/games/blocks/field.ts';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { turned } from '../../../src-core/games/blocks/kicks.ts';
import { rowTime } from '../../../src-core/games/blocks/modes.ts';
import { bottomOf, moved, type Piece } from '../../../src-core/games/blocks/pieces.ts';
import { type Action, HELD_KEYS, type State, TAPS } from '../../../src-core/games/blocks/state.ts';
import { passTime } from '../../../src-core/play/position.ts';
import type { Bot } from '../../support/bots.ts';

/** Lower is better: a low piece, a smooth stack, and no holes or deep wells. */
function costOf(before: Field, piece: Piece): number {
  const { field, full } = place(before, piece);
  let cost = 4.5 * bottomOf(piece) - 3.4 * full.length;
  for (let x = 0; x < COLUMNS; x++) {
    let [covered, depth] = [false, 0];
    for (let y = field.length; y >= 0; y--) {
      const solid = isSolid(field, x, y);
      const [left, right] = [isSolid(field, x - 1, y), isSolid(field, x + 1, y)];
      covered ||= solid;
      depth = !solid && left && right ? depth + 1 : 0;
      if (solid !== left) cost += 3.2;
      if (x === COLUMNS - 1 && !solid) cost += 3.2;
      if (solid !== isSolid(field, x, y - 1)) cost += 9.3;
      if (covered && !solid) cost += 7.9;
      cost += 3.4 * depth;
    }
  }
  return cost;
}

/** The best place that shifts and turns can reach, and the fewest inputs that drop the piece there. */
function bestPlace({ mode, level, field, piece: first }: State) {
  const instant = rowTime(mode, level) === 0;
  const reached = new Map<string, { piece: Piece; inputs: Action[] }>();
  const reach = (to: Piece | undefined, inputs: Action[]) => {
    if (!to || !fits(field, to)) return;
    const piece = instant ? landed(field, to) : to;
    const key = `${piece.facing} ${piece.x} ${piece.y}`;
    if (!reached.has(key)) reached.set(key, { piece, inputs });
  };
  let best = { cost: Infinity, inputs: [] as Action[] };
  reach(first, []);
  for (const { piece, inputs } of reached.values()) {
    const cost = costOf(field, landed(field, piece));
    if (cost < best.cost) best = { cost, inputs };
    for (const turn of ['cw', 'ccw', 'half'] as const)
      reach(turned(field, piece, turn)?.piece, [...inputs, turn]);
    reach(moved(piece, -1, 0), [...inputs, '+left', '-left']);
    reach(moved(piece, 1, 0), [...inputs, '+right', '-right']);
  }
  return best;
}

/** The inputs that place one piece well. No key may be down. */
export function planPiece(state: State): Action[] {
  const swapped = blocks.act(state, 'hold')?.state;
  const [kept, held] = [bestPlace(state), swapped && bestPlace(swapped)];
  return held?.cost < kept.cost ? ['hold', ...held.inputs, 'hard'] : [...kept.inputs, 'hard'];
}

/** Places a piece every `ms`, until the next would end the game. */
export function untilLastPiece(race, ms: number) {
  for (;;) {
    const inputs = planPiece(race.state);
    if (inputs.reduce((state, input) => blocks.act(state, input).state, race.state).phase !== 'playing')
      return race;
    for (const input of inputs) race.play(input);
    race.advance(ms);
  }
}

const ANY_KEY = [...TAPS, ...HELD_KEYS.flatMap((key) => [`+${key}`, `-${key}`])];

/** Places about three pieces a second, and now and then fumbles at the keys or changes a setting. */
export const blocksBot: Bot<State> = (state, random) => {
  const wait = 150 + random.below(400);
  const whim = random.below(20);
  if (whim < 4) return { wait, inputs: [random.pick(ANY_KEY), random.pick(ANY_KEY)] };
  if (whim === 4) {
    const handling = { das: random.pick([17, 167]), arr: random.pick([0, 33]), soft: random.pick([0, 33]) };
    return { wait, inputs: [{ handling }, { level: 1 + random.below(10) }] };
  }
  if (whim === 5 && state.mode === 'practice') return { wait, inputs: ['undo', 'undo', 'redo'] };
  if (whim < 12 && state.phase === 'ready') return { wait, inputs: [{ go: [{ key: 'left', ms: wait }] }] };
  if (state.presses.length > 0) return { wait, inputs: state.presses.map(({ key }) => `-${key}`) };
  return { wait, inputs: planPiece(passTime(blocks, { state, elapsed: 0 }, wait).position.state) };
};
