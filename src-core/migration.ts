/** The fields of a JSON object that have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

/** Takes stored fields from one format to the next. What it returns is checked afterwards, so it may be lenient. */
export type Migration<Context = void> = (fields: Fields, context: Context) => Fields;

/** Formats count from 1, and each migration in a chain makes the next. */
export const latestFormat = (chain: readonly unknown[]) => chain.length + 1;

export const migrate = <Context>(
  fields: Fields,
  from: number,
  chain: readonly Migration<Context>[],
  context: Context,
): Fields => chain.slice(from - 1).reduce((older, step) => step(older, context), fields);

/** For a format that only adds what may be left out. It has a number so that older versions leave it alone. */
export const unchanged = (fields: Fields) => fields;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};
