import { type Field, fits } from './field.ts';
import { moved, type Offset, type Piece } from './pieces.ts';

/** Clockwise quarter turns. */
export const TURNS = { cw: 1, half: 2, ccw: 3 } as const;
export type Turn = keyof typeof TURNS;

/** The four facings, by the names that players give them. */
const FACINGS = '0R2L';

/** Reads the offsets for each turn, and puts first the one that every turn starts with: none. */
function table(turns: Record<string, string>): Record<string, readonly Offset[]> {
  const read = (pair: string): Offset => {
    const [x, y] = pair.split(',').map(Number);
    return [x, y];
  };
  return Object.fromEntries(
    Object.entries(turns).map(([turn, offsets]) => [turn, `0,0 ${offsets}`.split(' ').map(read)]),
  );
}

const HALF_TURNS = {
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  'R>L': '1,0 1,2 1,1 0,2 0,1',
  'L>R': '-1,0 -1,2 -1,1 0,2 0,1',
};

/** An O fills its box, so it always fits where it is and never needs the rest. */
const KICKS = table({
  ...HALF_TURNS,
  '0>R': '-1,0 -1,1 0,-2 -1,-2',
  'R>0': '1,0 1,-1 0,2 1,2',
  'R>2': '1,0 1,-1 0,2 1,2',
  '2>R': '-1,0 -1,1 0,-2 -1,-2',
  '2>L': '1,0 1,1 0,-2 1,-2',
  'L>2': '-1,0 -1,-1 0,2 -1,2',
  'L>0': '-1,0 -1,-1 0,2 -1,2',
  '0>L': '1,0 1,1 0,-2 1,-2',
});

const I_KICKS = table({
  ...HALF_TURNS,
  '0>R': '-2,0 1,0 -2,-1 1,2',
  'R>0': '2,0 -1,0 2,1 -1,-2',
  'R>2': '-1,0 2,0 -1,2 2,-1',
  '2>R': '1,0 -2,0 1,-2 -2,1',
  '2>L': '2,0 -1,0 2,1 -1,-2',
  'L>2': '-2,0 1,0 -2,-1 1,2',
  'L>0': '1,0 -2,0 1,-2 -2,1',
  '0>L': '-1,0 2,0 -1,2 2,-1',
});

/** The piece turned, at the first offset that fits, and whether that was the fifth kick of a quarter turn. */
export function turned(
  field: Field,
  piece: Piece,
  turn: Turn,
): { piece: Piece; fifthKick: boolean } | undefined {
  const facing = (piece.facing + TURNS[turn]) % 4;
  const kicks = (piece.kind === 'I' ? I_KICKS : KICKS)[`${FACINGS[piece.facing]}>${FACINGS[facing]}`];
  const inPlace = { ...piece, facing };
  const kick = kicks.findIndex(([x, y]) => fits(field, inPlace, x, y));
  if (kick < 0) return undefined;
  return { piece: moved(inPlace, ...kicks[kick]), fifthKick: kick === 4 && turn !== 'half' };
}
