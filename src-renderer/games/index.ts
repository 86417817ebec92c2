import { GAME_IDS, type GameId } from '../../src-core/games/ids.ts';
import type { GameView } from '../play/view.ts';
import { linkView } from './link/view.ts';

/** Most launches open Lianliankan, and do not wait for the code of the others. */
const LOADERS: Readonly<Record<GameId, () => Promise<GameView>>> = {
  link: async () => linkView,
  match3: async () => (await import('./match3/view.ts')).match3View,
  blocks: async () => (await import('./blocks/view.ts')).blocksView,
  snake: async () => (await import('./snake/view.ts')).snakeView,
  mines: async () => (await import('./mines/view.ts')).minesView,
  2048: async () => (await import('./2048/view.ts')).view2048,
  rps: async () => (await import('./rps/view.ts')).rpsView,
  dodge: async () => (await import('./dodge/view.ts')).dodgeView,
  versus: async () => (await import('./link/versus/view.ts')).versusView,
  maze: async () => (await import('./maze/view.ts')).mazeView,
};

const loaded = new Map<string, GameView>();

/** Ids have been checked against the core's list before they come here. */
export async function loadView(id: string): Promise<GameView> {
  const view = await LOADERS[id as GameId]();
  await view.prepare?.();
  loaded.set(id, view);
  return view;
}

export const loadViews = () => Promise.all(GAME_IDS.map(loadView));

/** Of a game that has been on the screen, or of any once a dialog or a page is. */
export function viewFor(id: string): GameView {
  const view = loaded.get(id);
  if (!view) throw new Error(`The game ${id} has not been loaded`);
  return view;
}
