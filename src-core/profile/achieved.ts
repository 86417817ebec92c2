import { GAME_IDS } from '../games/ids.ts';
import type { Game } from '../play/game.ts';
import type { Playthrough } from '../play/playthrough.ts';
import { ACHIEVED, type Achievement, achievementsOf, type Past } from './achievement.ts';
import { valueOf } from './entry.ts';
import { type Statistics, STATISTICS } from './statistics.ts';

const counted = ({ progress }: Past) => GAME_IDS.flatMap((game) => valueOf(progress, STATISTICS)[game] ?? []);

/** A board can be made so small that it is won in a moment. */
const EARNEST_MS = 10_000;

function earnestStreak({ recent }: Statistics): number {
  const since = recent.slice(recent.findLastIndex(({ outcome }) => outcome === 'lost') + 1);
  return since.filter(({ outcome, ms }) => outcome === 'won' && ms >= EARNEST_MS).length;
}

const GENERAL = achievementsOf(undefined, {
  tour: [
    '样样都来',
    'A bit of everything',
    '每个游戏都玩一局',
    'Play every game once',
    GAME_IDS.length,
    { ofPast: (past) => counted(past).length },
  ],
  streak: [
    '连战连捷',
    'On a roll',
    '在同一个游戏里连赢 5 局（每局 10 秒以上）',
    'Win 5 games of one kind in a row, each of 10 seconds or more',
    5,
    { ofPast: (past) => Math.max(0, ...counted(past).map(earnestStreak)) },
  ],
});

/** Those of some games, and those of the whole app. */
export const achievementsIn = (games: readonly Game[]) => [
  ...games.flatMap((game) => game.achievements),
  ...GENERAL,
];

/** How far the player has come with an achievement, up to its goal. */
export function progressWith(achievement: Achievement, past: Past, run?: Playthrough): number {
  const { id, game, goal } = achievement;
  const ofRun = run && run.game.id === game && achievement.ofRun?.(run);
  const measures = [valueOf(past.progress, ACHIEVED)[id], achievement.ofPast?.(past), ofRun];
  return Math.min(goal, Math.floor(Math.max(...measures.map((measure) => Number(measure ?? 0)))));
}

export const achievedIn = (past: Past, games: readonly Game[]) =>
  achievementsIn(games).filter((one) => progressWith(one, past) === one.goal);

/** What to store as `ACHIEVED` after a run. */
export const achievedAfter = (past: Past, run: Playthrough) => ({
  ...valueOf(past.progress, ACHIEVED),
  ...Object.fromEntries(
    achievementsIn([run.game])
      .map((one) => [one.id, progressWith(one, past, run)] as const)
      .filter(([, value]) => value > 0),
  ),
});
