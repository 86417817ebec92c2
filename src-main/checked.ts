import * as v from 'valibot';
import type { Requests } from '../src-core/bridge.ts';
import type { Schema } from '../src-core/schema.ts';

type Handler<Result> = (args: unknown) => Result | Promise<Result>;
export type Handlers = { [Name in keyof Requests]: Handler<ReturnType<Requests[Name]>> };

/** A handler that runs only on arguments that fit `items`. */
export function checked<const Items extends Schema<unknown>[], Result>(
  items: Items,
  handle: (...args: v.InferOutput<v.StrictTupleSchema<Items, undefined>>) => Result,
) {
  const schema = v.strictTuple(items);
  return (args: unknown) => handle(...v.parse(schema, args));
}
