import type { Game } from '../play/game.ts';
import { keysOf } from '../schema.ts';
import { blocks } from './blocks/game.ts';
import { dodge } from './dodge/game.ts';
import { link } from './link/game.ts';
import { match3 } from './match3/game.ts';
import { maze } from './maze/game.ts';
import { mines } from './mines/game.ts';
import { snake } from './snake/game.ts';

/** By id, in the order of the Games menu. */
const BY_ID = { link, match3, blocks, snake, mines, dodge, maze };

export type GameId = keyof typeof BY_ID;
export const GAME_IDS = keysOf(BY_ID);
export const GAMES: readonly Game[] = Object.values(BY_ID);

export const findGame = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);
