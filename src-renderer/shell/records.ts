import { isOver } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import {
  isResultOf,
  signed,
  standingOf,
  type Tables,
  tableKey,
  withScore,
} from '../../src-core/profile/scores.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import { TRIED } from '../../src-core/profile/stores.ts';
import { changeSetting, progress, request, setting, store, today, useProfile } from '../profile.ts';

export const tables = () => useProfile.getState().stores.scores as Tables;

export const standing = (play: Playthrough) => standingOf(tables()[tableKey(play)], play.id);

/** Whether a fixed deal has been played before. */
export const wasTried = (play: Playthrough) =>
  play.mode.fixedDeal === true && (progress(TRIED).includes(tableKey(play)) || tableKey(play) in tables());

export function noteTry(play: Playthrough): void {
  const tried = progress(TRIED);
  if (play.mode.fixedDeal && !tried.includes(tableKey(play)))
    store('progress', TRIED.key, [...tried, tableKey(play)]);
}

/**
 * Stores what a saved game leaves behind: its replay and, if it `counts`, its score and progress. The score is
 * entered before the player has typed a name, so no crash can lose it. Doing this twice changes nothing.
 */
export function keepRecords(play: Playthrough, counts: boolean, again = false): void {
  const { game, mode } = play;
  const table = counts ? withScore(tables(), play, setting(SETTINGS.playerName), today()) : undefined;
  const { watchable } = useProfile.getState();
  if (!again || table || !watchable.includes(game.id)) {
    const row = (table ? standingOf(table, play.id) : standing(play))?.row;
    // The replay goes first, so that no row is ever without one.
    void request('keepReplay', game.id, mode.id, row !== undefined && isResultOf(row, play));
    useProfile.setState({ watchable: [...new Set([...watchable, game.id])] });
  }
  if (table) store('scores', tableKey(play), table);
  noteTry(play);
  if (game.progress && isOver(play.status.phase))
    store('progress', game.progress.key, game.progress.after(progress(game.progress), play.state));
}

export function signScore(play: Playthrough, player: string): void {
  const table = tables()[tableKey(play)];
  changeSetting(SETTINGS.playerName, player);
  if (table) store('scores', tableKey(play), signed(table, play.id, player));
}
