import { entering, type Field, fits, VISIBLE_ROWS } from './field.ts';
import { type Turn, turned } from './kicks.ts';
import { bottomOf, cellsOf, type Kind, moved, type Piece } from './pieces.ts';

/** One press of a key. A `far` one is held until the piece meets the wall. */
export type Stroke = Turn | 'left' | 'right' | 'far-left' | 'far-right';

/** Of ways that are equally short, the first found is taught: to the wall, turn, and step back. */
const STROKES: readonly Stroke[] = ['far-left', 'far-right', 'cw', 'ccw', 'half', 'left', 'right'];

/** A higher stack can stand in the way of a new piece's shifts and turns. */
const HIGHEST_JUDGED = VISIBLE_ROWS - 4;

function after(piece: Piece, stroke: Stroke): Piece | undefined {
  if (stroke === 'cw' || stroke === 'ccw' || stroke === 'half') return turned([], piece, stroke)?.piece;
  const next = moved(piece, stroke.endsWith('left') ? -1 : 1, 0);
  if (!fits([], next)) return undefined;
  return stroke.startsWith('far') ? (after(next, stroke) ?? next) : next;
}

/** The same for all facings and heights that drop into the same cells. */
function placeOf(piece: Piece): string {
  const bottom = bottomOf(piece);
  return String(
    cellsOf(piece)
      .map(([x, y]) => `${x} ${y - bottom}`)
      .toSorted(),
  );
}

/** Breadth first, over an empty field: a map grows at its end while it is being read. */
function search(kind: Kind, strokes: readonly Stroke[]): Map<string, readonly Stroke[]> {
  const keyOf = ({ facing, x }: Piece) => `${facing} ${x}`;
  const first = entering(kind);
  const reached = new Map([[keyOf(first), { piece: first, way: [] as Stroke[] }]]);
  const shortest = new Map<string, readonly Stroke[]>();
  for (const { piece, way } of reached.values()) {
    if (!shortest.has(placeOf(piece))) shortest.set(placeOf(piece), way);
    for (const stroke of strokes) {
      const next = after(piece, stroke);
      if (next && !reached.has(keyOf(next))) reached.set(keyOf(next), { piece: next, way: [...way, stroke] });
    }
  }
  return shortest;
}

const searched = new Map<string, ReturnType<typeof search>>();

function liesOpen(field: Field, piece: Piece): boolean {
  for (let up = 1; up < field.length; up++) if (!fits(field, piece, 0, up)) return false;
  return true;
}

/**
 * The fewest presses that bring a new piece over the place where `piece` lies. Undefined where that is not judged:
 * under an overhang, which takes a tuck or a spin, and on a high stack.
 */
export function shortestWay(
  field: Field,
  piece: Piece,
  withHalfTurn: boolean,
): readonly Stroke[] | undefined {
  if (field.length > HIGHEST_JUDGED || !liesOpen(field, piece)) return undefined;
  const key = `${piece.kind} ${withHalfTurn}`;
  const ways =
    searched.get(key) ??
    search(
      piece.kind,
      STROKES.filter((stroke) => withHalfTurn || stroke !== 'half'),
    );
  searched.set(key, ways);
  return ways.get(placeOf(piece));
}
