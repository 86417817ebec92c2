import * as v from 'valibot';
import { findGame } from '../games/index.ts';
import { InputError } from '../input-error.ts';
import { latestFormat, migrate, type Migration } from '../migration.ts';
import { whole } from '../schema.ts';
import { phrase } from '../text.ts';
import { type Game, versionOf } from './game.ts';
import { damagedReplay } from './playback.ts';
import { isStored } from './position.ts';
import { inputsSchema, type Recording, snapshotFromFormat1, snapshotSchema } from './recording.ts';
import { checkReplayShape, REPLAY_LIMITS } from './replay-limits.ts';

export const REPLAY_EXTENSION = 'lianlian';

const MIGRATIONS: readonly Migration[] = [
  // A game that had lost its log held only where it ended.
  (file) => {
    const { version, state, elapsed, logged, inputs } = file;
    const end = [[elapsed, { stored: { version, state, past: [] } }]];
    return { ...snapshotFromFormat1(file, 0), inputs: logged === false ? end : inputs };
  },
];
const FORMAT = latestFormat(MIGRATIONS);

const headerSchema = v.looseObject({
  lianlian: v.literal('replay'),
  format: whole(1),
  game: v.optional(v.string()),
  version: v.optional(v.number()),
});

/** A JSON object, unless it holds a board and does not name itself. */
export const looksLikeReplay = (text: string) =>
  /^\s*\{\s*("|$)/.test(text) && (text.includes('"lianlian"') || !/\[\s*\[/.test(text));

/** The header comes first, where `isNewerReplay` finds it. */
export const formatReplay = ({ game, version, ...rest }: Recording): string =>
  `${JSON.stringify({ lianlian: 'replay', format: FORMAT, game, version, ...rest })}\n`;

const isNewer = (format: number, game: Game | undefined, version = 0) =>
  format > FORMAT || (game !== undefined && version > versionOf(game));

/** Judges a replay of `game` by its first few hundred characters. */
export function isNewerReplay(game: Game, opening: string): boolean {
  const number = (field: string) => Number(new RegExp(`"${field}": ?(\\d+)`).exec(opening)?.[1] ?? 0);
  return isNewer(number('format'), game, number('version'));
}

function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, prefix = ''): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = prefix + (v.getDotPath(result.issues[0]) ?? '');
  throw damagedReplay(`字段 ${field} 缺失或有误`, `the field ${field} is missing or wrong`);
}

/** Where a replay's own play begins: a long game's later replays do not begin at 0. */
export const startOf = ({ inputs }: Recording) => (isStored(inputs.at(0)?.[1]) ? inputs[0][0] : 0);

/** Checks a replay's form; `Playback.verify` checks its play. Throws an InputError. */
export function parseReplay(text: string): { game: Game; recording: Recording } {
  checkReplayShape(text);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success && looksLikeReplay(text))
    throw damagedReplay('文件不完整或被改动过', 'it is cut short or is not valid JSON');
  const header = json.output;
  if (!v.is(headerSchema, header))
    throw new InputError(phrase('这不是连连看的回放文件', 'this is not a Lianlian replay'));
  const game = findGame(header.game);
  if (isNewer(header.format, game, header.version)) {
    throw new InputError(
      phrase(
        '这个回放来自更新的版本，请升级后再打开',
        'this replay is from a newer version; update Lianlian to open it',
      ),
    );
  }
  if (!game) throw damagedReplay('不认识其中的游戏', 'it names no game that this version has');
  const { inputs, ...fields } = migrate(header, header.format, MIGRATIONS, undefined);
  const snapshot = check(snapshotSchema(game), fields);
  const recording = { ...snapshot, inputs: check(inputsSchema(game), inputs, 'inputs.') };
  // Waiting costs a turn-based game one step a minute, so it may wait a hundred times as long.
  const hours = REPLAY_LIMITS.hours * (game.realTime ? 1 : 100);
  if (recording.elapsed - startOf(recording) > hours * 3_600_000)
    throw new InputError(phrase(`回放超过了 ${hours} 小时`, `the replay is longer than ${hours} hours`));
  return { game, recording };
}
