import { choice } from '../../profile/entry.ts';
import { keysOf } from '../../schema.ts';
import { phrase } from '../../text.ts';

export const SKIN = choice('snake.skin', phrase('皮肤', 'Skin'), 'grass', {
  grass: phrase('小青', 'Grass'),
  coral: phrase('珊瑚', 'Coral'),
  ocean: phrase('碧波', 'Ocean'),
  ivory: phrase('白娘子', 'Lady White'),
  night: phrase('星夜', 'Starlight'),
  dragon: phrase('金龙', 'Dragon'),
});
export type SkinId = typeof SKIN.initial;

/** The Adventure's stars that unlock each. */
export const SKIN_STARS: Readonly<Record<SkinId, number>> = {
  grass: 0,
  coral: 5,
  ocean: 14,
  ivory: 25,
  night: 38,
  dragon: 52,
};

export const skinsOpenAt = (stars: number) => keysOf(SKIN_STARS).filter((skin) => SKIN_STARS[skin] <= stars);
