import type { Game } from '../play/game.ts';
import { link } from './link/game.ts';

/** In the order of the Games menu. */
export const GAMES: readonly Game[] = [link];

export const findGame = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);
