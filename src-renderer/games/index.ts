import { linkView } from './link/view.ts';
import type { GameView } from './view.ts';

export const VIEWS: readonly GameView[] = [linkView];

export const viewFor = (id: string): GameView => VIEWS.find(({ game }) => game.id === id) ?? VIEWS[0];
