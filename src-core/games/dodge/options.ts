import * as v from 'valibot';
import type { Mode } from '../../play/game.ts';
import { whole } from '../../schema.ts';
import { joined, phrase } from '../../text.ts';

export const MOST_BALLS = 50;

export const MODE_NAMES = { rising: phrase('渐增', 'Rising'), fixed: phrase('自选', 'Fixed') };

export const optionsSchema = v.object({
  /** How many there are at the start. */
  balls: whole(1, MOST_BALLS),
  /** In Rising, the ticks from one new ball to the next. */
  every: v.optional(whole(200, 6000)),
});
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export const RISING = { balls: 3, every: 500 } satisfies Options;
export const FIXED: Options = { balls: 10 };

export const ballsName = (count: number) =>
  phrase(`${count} 个球`, count === 1 ? '1 ball' : `${count} balls`);

export const modeOf = ({ balls, every }: Options): Mode =>
  every
    ? { id: 'rising', table: 'rising', name: MODE_NAMES.rising, ranksBy: 'score' }
    : {
        id: 'fixed',
        table: `fixed/${balls}`,
        name: joined(MODE_NAMES.fixed, ballsName(balls)),
        ranksBy: 'score',
      };
