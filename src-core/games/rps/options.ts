import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { keysOf, whole } from '../../schema.ts';
import { joined, phrase } from '../../text.ts';

export const MATCHES = {
  'best-of-3': { name: phrase('三局两胜', 'Best of 3'), wins: 2 },
  'best-of-9': { name: phrase('九局五胜', 'Best of 9'), wins: 5 },
  endless: { name: phrase('无尽', 'Endless'), wins: Infinity },
};

export const RIVAL_NAMES = {
  random: phrase('随心猴', 'Dicey Monkey'),
  habit: phrase('憨憨熊', 'Steady Bear'),
  mind: phrase('读心狐', 'Mind Reader'),
};
export type Rival = keyof typeof RIVAL_NAMES;

export const optionsSchema = v.object({
  match: v.picklist(keysOf(MATCHES)),
  rival: v.picklist(keysOf(RIVAL_NAMES)),
  /** The time for each throw. */
  throwMs: whole(1000, 60_000),
});
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const DEFAULTS: Options = { match: 'best-of-9', rival: 'mind', throwMs: 10_000 };

export const modeOf = ({ match, rival }: Options): Mode => ({
  id: match,
  table: `${match}/${rival}`,
  name: joined(MATCHES[match].name, RIVAL_NAMES[rival]),
  ranksBy: 'score',
  endless: match === 'endless',
  hasGoal: match !== 'endless',
  // The same deal again would be the same throws again.
  forbids: ['restart'],
});
