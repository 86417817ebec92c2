import { blocksView } from './blocks/view.ts';
import { linkView } from './link/view.ts';
import { match3View } from './match3/view.ts';
import { minesView } from './mines/view.ts';
import { snakeView } from './snake/view.ts';
import type { GameView } from './view.ts';

export const VIEWS: readonly GameView[] = [linkView, match3View, blocksView, snakeView, minesView];

export const viewFor = (id: string): GameView => VIEWS.find(({ game }) => game.id === id) ?? VIEWS[0];
