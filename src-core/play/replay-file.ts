import * as v from 'valibot';
import { findGame } from '../games/index.ts';
import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';
import type { Game } from './game.ts';
import { canPlayBack, inputsSchema, type Recording, snapshotSchema } from './recording.ts';

export const REPLAY_EXTENSION = 'lianlian';
export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
const MAX_REPLAY_HOURS = 100;
const FORMAT = 1;

const headerSchema = v.object({
  lianlian: v.literal('replay'),
  format: v.number(),
  game: v.optional(v.string()),
  version: v.optional(v.number(), 0),
});

const damaged = (zh: string, en: string) =>
  new InputError(phrase(`回放已损坏：${zh}`, `the replay is damaged: ${en}`));

export const replayTooLarge = () =>
  new InputError(phrase('回放文件不能超过 32 MB', 'a replay may not be larger than 32 MB'));

export const looksLikeReplay = (text: string) => /^\s*\{\s*("|$)/.test(text);

export const formatReplay = (recording: Recording): string =>
  `${JSON.stringify({ lianlian: 'replay', format: FORMAT, ...recording })}\n`;

function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, prefix = ''): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = prefix + (v.getDotPath(result.issues[0]) ?? '');
  throw damaged(`字段 ${field} 缺失或有误`, `the field ${field} is missing or wrong`);
}

/** Checks a replay's form; `Playback.verify` checks its play. Throws an InputError. */
export function parseReplay(text: string): { game: Game; recording: Recording } {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success && looksLikeReplay(text))
    throw damaged('文件不完整或被改动过', 'it is cut short or is not valid JSON');
  const file = json.output;
  if (!v.is(headerSchema, file))
    throw new InputError(phrase('这不是连连看的回放文件', 'this is not a Lianlian replay'));
  const game = findGame(file.game);
  if (file.format > FORMAT || (game && (file.version ?? 0) > game.version)) {
    throw new InputError(
      phrase(
        '这个回放来自更新的版本，请升级后再打开',
        'this replay is from a newer version; update Lianlian to open it',
      ),
    );
  }
  if (!game) throw damaged('不认识其中的游戏', 'it names no game that this version has');
  const snapshot = check(snapshotSchema(game), file);
  if (snapshot.elapsed > MAX_REPLAY_HOURS * 3_600_000) {
    throw new InputError(
      phrase(`回放超过了 ${MAX_REPLAY_HOURS} 小时`, `the replay is longer than ${MAX_REPLAY_HOURS} hours`),
    );
  }
  const logged = 'inputs' in file ? file.inputs : undefined;
  const inputs = canPlayBack(game, snapshot) ? check(inputsSchema(game), logged, 'inputs.') : [];
  return { game, recording: { ...snapshot, inputs } };
}
