import { isOver } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { achievedAfter } from '../../src-core/profile/achieved.ts';
import { ACHIEVED } from '../../src-core/profile/achievement.ts';
import { valueOf } from '../../src-core/profile/entry.ts';
import { tableKey, type Tables, withScore } from '../../src-core/profile/scores.ts';
import { NO_STATISTICS, STATISTICS, withRun } from '../../src-core/profile/statistics.ts';
import type { Profile } from '../../src-main/storage/profile.ts';

/** Stores a game through the app's own storage, with all that the page would store of it on `date`. */
export function keepGame(profile: Profile, run: Playthrough, date: string) {
  const { scores, progress } = profile.stores();
  const { game } = run;
  profile.saveGame(game, run.snapshot(), run.inputs);
  if (!isOver(run.status.phase)) return;
  const table = withScore(scores.entries as Tables, run, '小明', date);
  profile.keepReplay(game, run.mode.id, table !== undefined);
  if (table) profile.store('scores', tableKey(run), table);
  if (game.progress)
    profile.store(
      'progress',
      game.progress.key,
      game.progress.after(valueOf(progress.entries, game.progress), run.state),
    );
  const counted = valueOf(progress.entries, STATISTICS);
  profile.store('progress', STATISTICS.key, {
    ...counted,
    [game.id]: withRun(counted[game.id] ?? NO_STATISTICS, run, false),
  });
  profile.store(
    'progress',
    ACHIEVED.key,
    achievedAfter({ progress: progress.entries, tables: scores.entries as Tables }, run),
  );
}
