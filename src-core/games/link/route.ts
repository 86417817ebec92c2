import type { Field } from './field.ts';
import { lowestBit, spotAt, spotColumn, spotRow } from './masks.ts';

/** Counted from 1, so that 0 is the margin above or to the left of the board. */
export type Point = readonly [row: number, column: number];

export interface Route {
  /** The two ends, and the corners between them. */
  readonly points: readonly Point[];
  readonly turns: number;
  readonly length: number;
  /** What is in the way, as `Field.tiles` names it. A route is a legal path only if there are none. */
  readonly blockers: readonly number[];
}

function trace(field: Field, corners: readonly number[]): Route {
  const spots = corners.filter((spot, index) => spot !== corners[index - 1]);
  const blockers: number[] = [];
  const points: Point[] = [];
  let [length, heading] = [0, 0];
  for (let index = 1; index < spots.length; index++) {
    const [from, to] = [spots[index - 1], spots[index]];
    const step = Math.sign(to - from) * (spotRow(from) === spotRow(to) ? spotAt(0, 1) : spotAt(1, 0));
    if (step !== heading) points.push([spotRow(from), spotColumn(from)]);
    heading = step;
    for (let spot = from; spot !== to; spot += step) {
      if (length++ > 0 && field.tiles[spot]) blockers.push(field.tiles[spot]);
    }
  }
  const end = spots[spots.length - 1];
  return { points: [...points, [spotRow(end), spotColumn(end)]], turns: points.length - 1, length, blockers };
}

const isBetter = (a: Route, b: Route) =>
  (a.blockers.length - b.blockers.length || a.turns - b.turns || a.length - b.length) < 0;

/**
 * The path between two tiles with the fewest turns, then the shortest. Where there is none, the route
 * with the fewest tiles in its way, which shows the player why.
 */
export function findRoute(field: Field, tileA: number, tileB: number): Route {
  const [a, b] = [field.spots[tileA], field.spots[tileB]];
  const linked = field.joins(a, b);
  const withMargin = (count: number) => -1 >>> (30 - count);
  const columns = (linked ? field.openColumns(a, b) : -1) & withMargin(field.columns);
  const rows = (linked ? field.openRows(a, b) : -1) & withMargin(field.rows);
  const routes: Route[] = [];
  for (let lanes = columns; lanes !== 0; lanes &= lanes - 1) {
    const column = lowestBit(lanes);
    routes.push(trace(field, [a, spotAt(spotRow(a), column), spotAt(spotRow(b), column), b]));
  }
  for (let lanes = rows; lanes !== 0; lanes &= lanes - 1) {
    const row = lowestBit(lanes);
    routes.push(trace(field, [a, spotAt(row, spotColumn(a)), spotAt(row, spotColumn(b)), b]));
  }
  return routes.reduce((best, route) => (isBetter(route, best) ? route : best));
}
