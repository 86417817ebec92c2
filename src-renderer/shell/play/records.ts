import { isOver } from '../../../src-core/play/game.ts';
import type { Playthrough } from '../../../src-core/play/playthrough.ts';
import { type Tables, tableKey, withScore } from '../../../src-core/profile/scores.ts';
import { SETTINGS } from '../../../src-core/profile/settings.ts';
import { changeSetting, progress, request, setting, store, today, useProfile } from '../../profile.ts';

export const tables = () => useProfile.getState().shelves.scores as Tables;

/** The game's place in its top ten, from 1; 0 if it has none. */
export const rankOf = (play: Playthrough) =>
  (tables()[tableKey(play)]?.scores.findIndex(({ id }) => id === play.id) ?? -1) + 1;

function enterScore(play: Playthrough, player?: string): boolean {
  const earlier = tables()[tableKey(play)]?.scores.find(({ id }) => id === play.id);
  const name = player ?? earlier?.player ?? setting(SETTINGS.playerName);
  const table = withScore(tables(), play, name, earlier?.date ?? today());
  if (table) store('scores', tableKey(play), table);
  return table !== undefined;
}

/**
 * Stores what a saved game leaves behind: its replay and, if it `counts`, its score and progress. The score is
 * entered before the player has typed a name, so no crash can lose it. Doing this twice changes nothing.
 */
export function keepRecords(play: Playthrough, counts: boolean): void {
  const { game } = play;
  void request('keepReplay', game.id, counts && enterScore(play));
  useProfile.setState(({ watchable }) => ({ watchable: [...new Set([...watchable, game.id])] }));
  if (game.progress && isOver(play.status.phase)) {
    store('progress', game.progress.key, game.progress.after(progress(game.progress), play.state));
  }
}

export function signScore(play: Playthrough, player: string): void {
  changeSetting(SETTINGS.playerName, player);
  enterScore(play, player);
}
