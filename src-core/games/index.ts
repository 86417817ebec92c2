import type { Game } from '../play/game.ts';
import { game2048 } from './2048/game.ts';
import { blocks } from './blocks/game.ts';
import { dodge } from './dodge/game.ts';
import { GAME_IDS, type GameId } from './ids.ts';
import { link } from './link/game.ts';
import { versus } from './link/versus/game.ts';
import { match3 } from './match3/game.ts';
import { maze } from './maze/game.ts';
import { mines } from './mines/game.ts';
import { rps } from './rps/game.ts';
import { snake } from './snake/game.ts';

const BY_ID: Readonly<Record<GameId, Game>> = {
  link,
  match3,
  blocks,
  snake,
  mines,
  2048: game2048,
  rps,
  dodge,
  maze,
  versus,
};
export const GAMES: readonly Game[] = GAME_IDS.map((id) => BY_ID[id]);

export const findGame = (id: unknown): Game | undefined => GAMES.find((game) => game.id === id);
