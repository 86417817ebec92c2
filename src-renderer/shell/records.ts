import { ACHIEVED, type Past } from '../../src-core/profile/achievement.ts';
import { achievedAfter } from '../../src-core/profile/achieved.ts';
import { isOver } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import {
  isResultOf,
  signed,
  standingOf,
  type Tables,
  tableKey,
  TRIED,
  withScore,
} from '../../src-core/profile/scores.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import {
  NO_STATISTICS,
  type Statistics,
  STATISTICS,
  withRestart,
  withRun,
} from '../../src-core/profile/statistics.ts';
import { changeSetting, progress, request, setting, store, today, useProfile } from '../profile.ts';

export const tables = () => useProfile.getState().stores.scores as Tables;

export const past = (): Past => ({ progress: useProfile.getState().stores.progress, tables: tables() });

export const standing = (play: Playthrough) => standingOf(tables()[tableKey(play)], play.id);

/** Whether a fixed deal has been played before. */
export const wasTried = (play: Playthrough) =>
  play.mode.fixedDeal === true && (progress(TRIED).includes(tableKey(play)) || tableKey(play) in tables());

export function noteTry(play: Playthrough): void {
  const tried = progress(TRIED);
  if (play.mode.fixedDeal && !tried.includes(tableKey(play)))
    store('progress', TRIED.key, [...tried, tableKey(play)]);
}

function count({ game }: Playthrough, change: (before: Statistics) => Statistics): void {
  const all = progress(STATISTICS);
  store('progress', STATISTICS.key, { ...all, [game.id]: change(all[game.id] ?? NO_STATISTICS) });
}

export const noteRestart = (again: Playthrough) => count(again, (before) => withRestart(before, again));

function keepProgress({ game: { progress: kept }, state, status }: Playthrough, givenUp: boolean): void {
  if (!kept) return;
  const after = isOver(status.phase)
    ? kept.after(progress(kept), state)
    : givenUp && kept.givenUp?.(progress(kept), state);
  if (after) store('progress', kept.key, after);
}

/**
 * Stores what a game leaves behind when it has `ended`, has been `given up`, or is `resumed` after its end: its
 * replay, score, progress and statistics. The score is entered before the player has typed a name, so no crash can
 * lose it. Doing this twice changes nothing.
 */
export function keepRecords(play: Playthrough, when: 'ended' | 'given up' | 'resumed'): void {
  // A run that has a row from an earlier round keeps its later points too.
  const counts = when !== 'given up' || play.mode.endless === true || standing(play) !== undefined;
  const { game, mode } = play;
  const table = counts ? withScore(tables(), play, setting(SETTINGS.playerName), today()) : undefined;
  const { watchable } = useProfile.getState();
  if (when !== 'resumed' || table || !watchable.includes(game.id)) {
    const row = (table ? standingOf(table, play.id) : standing(play))?.row;
    // The replay goes first, so that no row is ever without one.
    void request('keepReplay', game.id, mode.id, row !== undefined && isResultOf(row, play));
    useProfile.setState({ watchable: [...new Set([...watchable, game.id])] });
  }
  if (table) store('scores', tableKey(play), table);
  noteTry(play);
  keepProgress(play, when === 'given up');
  if (play.marks.includes('auto')) return;
  count(play, (before) => withRun(before, play, when === 'given up'));
  store('progress', ACHIEVED.key, achievedAfter(past(), play));
}

export function signScore(play: Playthrough, player: string): void {
  const table = tables()[tableKey(play)];
  changeSetting(SETTINGS.playerName, player);
  if (table) store('scores', tableKey(play), signed(table, play.id, player));
}
