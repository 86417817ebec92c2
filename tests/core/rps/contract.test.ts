import { rps } from '../../../src-core/games/rps/game.ts';
import { DEFAULTS } from '../../../src-core/games/rps/options.ts';
import { describeContract } from '../../support/contract.ts';
import { rpsBot } from './bot.ts';

describeContract(
  rps,
  [
    DEFAULTS,
    { ...DEFAULTS, match: 'best-of-3', rival: 'random' },
    { ...DEFAULTS, match: 'endless', rival: 'habit' },
    { ...DEFAULTS, match: 'endless', throwMs: 2000 },
  ],
  rpsBot,
);
