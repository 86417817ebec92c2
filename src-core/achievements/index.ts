import type { Playthrough } from '../play/playthrough.ts';
import { valueOf } from '../profile/entry.ts';
import { ACHIEVED, type Achievement, type Past } from './achievement.ts';
import { LINK_ACHIEVEMENTS } from './link.ts';
import { OTHER_ACHIEVEMENTS } from './others.ts';

export const ACHIEVEMENTS: readonly Achievement[] = [...LINK_ACHIEVEMENTS, ...OTHER_ACHIEVEMENTS];

/** How far the player has come with an achievement, up to its goal. */
export function progressWith(achievement: Achievement, past: Past, run?: Playthrough): number {
  const { id, game, goal } = achievement;
  const ofRun = run && run.game.id === game && achievement.ofRun?.(run);
  const measures = [valueOf(past.progress, ACHIEVED)[id], achievement.ofPast?.(past), ofRun];
  return Math.min(goal, Math.floor(Math.max(...measures.map((measure) => Number(measure ?? 0)))));
}

export const achievedIn = (past: Past) => ACHIEVEMENTS.filter((one) => progressWith(one, past) === one.goal);

/** What to store as `ACHIEVED` after a run. */
export const achievedAfter = (past: Past, run: Playthrough) => ({
  ...valueOf(past.progress, ACHIEVED),
  ...Object.fromEntries(
    ACHIEVEMENTS.map((one) => [one.id, progressWith(one, past, run)] as const).filter(
      ([, value]) => value > 0,
    ),
  ),
});
