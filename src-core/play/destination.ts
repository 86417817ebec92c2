import { GAME_IDS } from '../games/ids.ts';
import { findGame, GAMES } from '../games/index.ts';
import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';

/** A game, or one of its modes, or one of that mode's levels. */
export interface Destination {
  readonly game: string;
  readonly mode?: string;
  readonly level?: number;
}

/** Reads `GAME[/MODE[/LEVEL]]`. Throws an InputError. */
export function parseDestination(text: string): Destination {
  const [id, mode, ...rest] = text.trim().toLowerCase().replace(/\/$/, '').split('/') as [
    string,
    string?,
    ...string[],
  ];
  const unknown = (zh: string, en: string, known: readonly string[]) =>
    new InputError(
      phrase(
        `没有这个${zh}，可选：${known.join('、')}`,
        `there is no such ${en}; choose from ${known.join(', ')}`,
      ),
    );
  const game = findGame(id);
  if (!game) throw unknown('游戏', 'game', GAME_IDS);
  const variants = GAMES.filter(({ variantOf }) => variantOf === id);
  const variant = variants.find((one) => one.id === mode);
  if (variant) return parseDestination([variant.id, variant.mode(variant.defaults).id, ...rest].join('/'));
  if (mode !== undefined && !Object.hasOwn(game.offers, mode))
    throw unknown('模式', 'mode', [...Object.keys(game.offers), ...variants.map((one) => one.id)]);
  if (rest.length === 0) return { game: id, mode };
  if (/^[1-9]\d{0,3}$/.test(rest.join('/'))) return { game: id, mode, level: Number(rest[0]) };
  throw new InputError(phrase('关卡应是从 1 起的整数', 'a level is a whole number from 1'));
}
