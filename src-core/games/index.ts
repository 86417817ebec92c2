import type { Game } from '../play/game.ts';
import { blocks } from './blocks/game.ts';
import { link } from './link/game.ts';
import { match3 } from './match3/game.ts';
import { mines } from './mines/game.ts';
import { snake } from './snake/game.ts';

/** In the order of the Games menu. */
export const GAMES: readonly Game[] = [link, match3, blocks, snake, mines];

export const findGame = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);
