import { match3 } from '../../../src-core/games/match3/game.ts';
import { levelOptions } from '../../../src-core/games/match3/options.ts';
import { describeContract } from '../../support/contract.ts';
import { match3Bot } from './bot.ts';

describeContract(
  match3,
  [{ mode: 'timed' }, { mode: 'moves' }, { mode: 'zen' }, levelOptions(45), levelOptions(60)],
  match3Bot,
);
