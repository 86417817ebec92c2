import type { GameId } from '../../src-core/games/index.ts';
import type { GameView } from '../play/view.ts';
import { blocksView } from './blocks/view.ts';
import { linkView } from './link/view.ts';
import { match3View } from './match3/view.ts';
import { minesView } from './mines/view.ts';
import { snakeView } from './snake/view.ts';

const BY_ID: Readonly<Record<GameId, GameView>> = {
  link: linkView,
  match3: match3View,
  blocks: blocksView,
  snake: snakeView,
  mines: minesView,
};

export const VIEWS = Object.values(BY_ID);

/** Ids have been checked against the core's list before they come here. */
export const viewFor = (id: string): GameView => BY_ID[id as GameId];
