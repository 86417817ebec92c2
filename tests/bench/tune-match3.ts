// node tests/bench/tune-match3.ts [check] [GAMES [NUMBER...]]
// Prints the swaps and the stars that each level in src-core/games/match3/levels.ts needs to be won as often as it is
// meant to be. With `check`, it prints how often the bot wins each level as it stands, on other seeds.
import { POINTS_PER_SWAP_LEFT } from '../../src-core/games/match3/finale.ts';
import { type Level, MOST_SWAPS } from '../../src-core/games/match3/level.ts';
import { LEVELS } from '../../src-core/games/match3/levels.ts';
import { starsFor } from '../../src-core/games/match3/progress.ts';
import type { State } from '../../src-core/games/match3/state.ts';
import { playForGoals } from '../core/match3/bot.ts';
import { percentile } from './measure.ts';

const [games = 200, ...chosen] = process.argv.slice(2).map(Number).filter(Boolean);
const OTHER_SEEDS = 1_000_000;
/** Within a chapter: a gentle start, a hard level and a rest, and the hardest last. */
const WAVE = [0.12, 0.07, 0, 0.05, -0.07, 0.1, 0.02, 0.05, -0.03, -0.1];
/** The shares of the bot's wins that fall short of the second star, and of the third. */
const STAR_SHARES = [0.25, 0.65];
/** A level's stars are set on at least so many wins. */
const FEWEST_WINS = 40;

function aimAt(index: number): number {
  const slope = 0.96 - (0.62 * index) / (LEVELS.length - 1);
  const wave = WAVE[index % WAVE.length] * Math.min(1, index / 12);
  return Math.min(0.97, Math.max(0.33, slope + wave));
}

const play = (level: Level, firstSeed: number) =>
  Array.from({ length: games }, (_, index) => playForGoals(level, firstSeed + index));
const won = (ends: State[]) => ends.filter(({ phase }) => phase === 'won');
const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The bot plays alike however many swaps it has, so one long run tells how it does with any number. */
function tune(level: Level, aim: number): string {
  const wins = won(play({ ...level, swaps: MOST_SWAPS }, 0));
  const off = (swaps: number) => Math.abs(wins.filter((win) => win.swaps <= swaps).length / games - aim);
  const counts = Array.from({ length: MOST_SWAPS }, (_, index) => MOST_SWAPS - index);
  const swaps = counts.reduce((best, count) => (off(count) < off(best) ? count : best));
  const scores: number[] = [];
  for (let seed = 0; scores.length < FEWEST_WINS && seed < OTHER_SEEDS; seed++) {
    const end = playForGoals({ ...level, swaps }, seed);
    if (end.phase === 'won') scores.push(end.score);
  }
  const [second, third] = STAR_SHARES.map((share) => 100 * Math.round(percentile(scores, share) / 100));
  return `${swaps} ${second} ${Math.max(third, second + POINTS_PER_SWAP_LEFT)}`;
}

function check(level: Level): string {
  const wins = won(play(level, OTHER_SEEDS));
  const starred = (stars: number) => wins.filter((win) => starsFor(win) >= stars).length / wins.length;
  return [wins.length / games, starred(2), starred(3)].map(percent).join(' ');
}

const checking = process.argv.includes('check');
console.log(checking ? 'number aim won two-stars three-stars' : 'number aim swaps two-stars three-stars');
for (const [index, level] of LEVELS.entries())
  if (chosen.length === 0 || chosen.includes(index + 1))
    console.log(index + 1, percent(aimAt(index)), checking ? check(level) : tune(level, aimAt(index)));
