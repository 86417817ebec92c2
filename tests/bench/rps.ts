import { rps } from '../../src-core/games/rps/game.ts';
import { HANDS } from '../../src-core/games/rps/hands.ts';
import { DEFAULTS } from '../../src-core/games/rps/options.ts';
import { rpsBot } from '../core/rps/bot.ts';
import { CONTESTANTS } from '../core/rps/contestant.ts';
import {
  byChance,
  duel,
  FIXED_RULES,
  noisy,
  type Player,
  playRound,
  rivalsNet,
} from '../core/rps/players.ts';
import { begin, playOn } from '../support/bots.ts';
import {
  type GameBench,
  HOUR_MS,
  mean,
  ms,
  report,
  reportReplayCheck,
  timeCommand,
  timeSideBySide,
} from './measure.ts';

/** The mind reader was tuned on seeds below 1,000. */
const SEEDS = Array.from({ length: 20 }, (_, index) => 3000 + index);

const endless = () => begin(rps, { ...DEFAULTS, match: 'endless' });
const hourOfPlay = () => playOn(endless(), rpsBot, { ms: HOUR_MS });

function reportNets(what: string, players: (() => Player)[], is: string, meets: (nets: number[]) => boolean) {
  const nets = players.flatMap((player) => SEEDS.map((seed) => rivalsNet(duel(player(), { seed }))));
  const figure = `mean ${Math.round(mean(nets))}, from ${Math.min(...nets)} to ${Math.max(...nets)}`;
  report(`rps: net of 1,000, ${what}`, figure, { is, met: meets(nets) });
}

function core() {
  const rules = Object.values(FIXED_RULES);
  reportNets(
    'fixed rules',
    rules.map((rule) => () => rule),
    'all over 900',
    (nets) => Math.min(...nets) > 900,
  );
  reportNets(
    'the same, half random',
    rules.map((rule) => () => noisy(rule, 50)),
    'all over 100',
    (nets) => Math.min(...nets) > 100,
  );
  reportNets('chance', [() => byChance], 'a mean within 20 of 0', (nets) => Math.abs(mean(nets)) < 20);
  for (const [name, player] of Object.entries(CONTESTANTS))
    reportNets(name, [player], 'a mean over 20', (nets) => mean(nets) > 20);

  const states = [100, 100_000].map((rounds) => duel(byChance, { rounds }));
  const [early, late] = timeSideBySide(...states.map((state) => () => playRound(state, HANDS[0])));
  report('rps: a throw in round 100,000', `${ms(late)}; in round 100 ${ms(early)}`, {
    is: 'under 1 ms',
    met: late < 1,
  });
  report('lianlian rps play, 1,000 lines', ms(timeCommand(['rps', 'play'], 'r\np\ns\np\n'.repeat(250))));
  reportReplayCheck(hourOfPlay());
}

export const rpsBench: GameBench = {
  core,

  hourLong: () => ({
    fresh: endless(),
    old: hourOfPlay(),
    move: (playthrough) => void playthrough.play({ type: 'throw', hand: 0 }),
  }),

  input: {
    // The card that is thrown lights up. Each throw is a new match's first, so that none ends it.
    async next(window) {
      await window.menu('new');
      await window.page.waitForTimeout(400);
      const { centres } = await window.board();
      const [[x, y], [beside]] = centres;
      return { key: '1', watch: [x + 0.33 * (beside - x), y] };
    },
  },

  frames: [
    {
      name: 'a throw every 700 ms',
      playthrough: () => playOn(endless(), rpsBot, { turns: 20 }),
      async play({ page }) {
        for (let round = 0; round < 6; round++) {
          await page.keyboard.press(`Digit${1 + (round % 3)}`);
          await page.waitForTimeout(700);
        }
      },
    },
  ],
};
