// Here and in the field, x grows right and y grows up.

export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export type Offset = readonly [x: number, y: number];

/** `x` and `y` are the bottom left of the box that it turns in. `facing` counts clockwise quarter turns. */
export interface Piece {
  readonly kind: Kind;
  readonly facing: number;
  readonly x: number;
  readonly y: number;
}

/** Each kind as it appears, in its box, from the top row down. */
const BOXES: Record<Kind, readonly string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

function facingsOf(box: readonly string[]): Offset[][] {
  const last = box.length - 1;
  const first = box.flatMap((row, down) =>
    row.split('').flatMap((mark, x): Offset[] => (mark === '#' ? [[x, last - down]] : [])),
  );
  const facings = [first];
  for (const before of [0, 1, 2]) facings.push(facings[before].map(([x, y]) => [y, last - x]));
  return facings;
}

const SHAPES = Object.fromEntries(KINDS.map((kind) => [kind, facingsOf(BOXES[kind])]));

/** The four cells, from the corner of the box. */
export const shapeOf = (kind: Kind, facing = 0): readonly Offset[] => SHAPES[kind][facing];

export const cellsOf = ({ kind, facing, x, y }: Piece): Offset[] =>
  shapeOf(kind, facing).map(([right, up]) => [x + right, y + up]);

/** The lowest row that a piece has a cell in. */
export const bottomOf = ({ kind, facing, y }: Piece): number =>
  y + shapeOf(kind, facing).reduce((lowest, cell) => Math.min(lowest, cell[1]), Infinity);

export const moved = ({ kind, facing, x, y }: Piece, right: number, up: number): Piece => ({
  kind,
  facing,
  x: x + right,
  y: y + up,
});
