import * as v from 'valibot';
import { playerNameSchema } from '../../../../profile/scores.ts';
import { whole } from '../../../../schema.ts';
import { phrase } from '../../../../text.ts';
import { lineUpSchema, optionsSchema, seatSchema } from '../options.ts';
import { type Action, actionSchema, moveSchema } from '../state.ts';

/** What stands in for chat. Each has its picture. */
export const SAYINGS = [
  { picture: 'waving-hand', words: phrase('大家好！', 'Hello!') },
  { picture: 'thumbs-up', words: phrase('厉害！', 'Well played!') },
  { picture: 'loudly-crying-face', words: phrase('哎呀！', 'Oh no!') },
  { picture: 'smiling-face-with-horns', words: phrase('看招！', 'Take that!') },
  { picture: 'hourglass-not-done', words: phrase('快开始吧', "Let's go") },
  { picture: 'fire', words: phrase('再来一局！', 'One more!') },
];
const sayingSchema = whole(0, SAYINGS.length - 1);
const tokenSchema = v.pipe(v.string(), v.maxLength(64));

export const guestMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    name: playerNameSchema,
    /** From one who has been here: its token, the match that it knows, and how many of that match's actions. */
    back: v.optional(v.object({ token: tokenSchema, match: whole(), heard: whole() })),
  }),
  v.object({ type: v.literal('move'), match: whole(), move: moveSchema }),
  v.object({ type: v.literal('rename'), name: playerNameSchema }),
  v.object({ type: v.literal('say'), saying: sayingSchema }),
]);
export type GuestMessage = v.InferOutput<typeof guestMessageSchema>;

export const hostMessageSchema = v.variant('type', [
  /** `moves` is how many of the guest's moves in the present match the host has. */
  v.object({ type: v.literal('welcome'), token: tokenSchema, match: whole(), moves: whole() }),
  v.object({ type: v.literal('lobby'), lineUp: lineUpSchema, me: seatSchema }),
  v.object({ type: v.literal('start'), match: whole(), options: optionsSchema, deal: actionSchema }),
  v.object({ type: v.literal('action'), action: actionSchema }),
  v.object({ type: v.literal('said'), seat: seatSchema, saying: sayingSchema }),
]);
export type HostMessage = v.InferOutput<typeof hostMessageSchema>;

const MOVES = new Set<string>(
  moveSchema.options.flatMap(({ entries: { type } }) => ('options' in type ? type.options : type.literal)),
);
export const isMoveOf = (seat: number, action: Action) =>
  MOVES.has(action.type) && 'seat' in action && action.seat === seat;
