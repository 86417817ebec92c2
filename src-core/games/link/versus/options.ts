import * as v from 'valibot';
import type { Mode } from '../../../play/game.ts';
import { playerNameSchema } from '../../../profile/scores.ts';
import { whole } from '../../../schema.ts';
import { type Phrase, phrase } from '../../../text.ts';
import { LAYOUT_IDS } from '../layouts.ts';
import { ROSTER } from './roster.ts';

export const SEATS = { min: 2, max: 6 };
export const seatSchema = whole(0, SEATS.max - 1);

export const MATCH_LAYOUTS = LAYOUT_IDS.filter((layout) => layout !== 'rectangle');

export const MODE_NAMES = {
  computer: phrase('人机对战', 'Computer rivals'),
  lan: phrase('局域网', 'Local network'),
};

const playerSchema = v.object({
  /** A person's. */
  name: v.optional(playerNameSchema),
  /** A computer rival's place in the roster. */
  rival: v.optional(whole(0, ROSTER.length - 1)),
  /** It counts only in a match of teams. */
  team: whole(0, 1),
});
export type Player = v.InferOutput<typeof playerSchema>;

/** What the host chooses. */
export const lineUpSchema = v.object({
  players: v.pipe(v.array(playerSchema), v.minLength(1), v.maxLength(SEATS.max)),
  teams: v.boolean(),
  items: v.boolean(),
  /** Without one, each deal draws its own. */
  layout: v.optional(v.picklist(MATCH_LAYOUTS)),
});
export type LineUp = v.InferOutput<typeof lineUpSchema>;

export const peopleIn = ({ players }: LineUp) => players.filter(({ rival }) => rival === undefined).length;

/** Seats on the same side win together. */
export const sideOf = ({ teams, players }: LineUp, seat: number) => (teams ? players[seat].team : seat);
export const hasTwoSides = (lineUp: LineUp) =>
  lineUp.players.some((_, seat) => sideOf(lineUp, seat) !== sideOf(lineUp, 0));

export const optionsSchema = v.pipe(
  v.object({
    ...lineUpSchema.entries,
    mode: v.picklist(['computer', 'lan']),
    /** The seat of the player at this copy. Seat 0 is the host's. */
    me: seatSchema,
    /** The rivals were chosen to suit the player's rating, and the next match's will be too. */
    matched: v.optional(v.boolean()),
  }),
  v.check((options) => options.me < options.players.length && hasTwoSides(options)),
);
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function nameOf({ players }: LineUp, seat: number): Phrase {
  const { name, rival } = players[seat];
  if (rival !== undefined) return ROSTER[rival].name;
  return name ? phrase(name, name) : phrase(`玩家 ${seat + 1}`, `Player ${seat + 1}`);
}

export const modeOf = ({ mode }: Options): Mode => ({
  id: mode,
  table: mode,
  name: MODE_NAMES[mode],
  ranksBy: 'score',
  hasGoal: true,
  givingUp: 'loses',
  forbids: mode === 'lan' ? ['pause', 'resume', 'restart'] : ['restart'],
});
