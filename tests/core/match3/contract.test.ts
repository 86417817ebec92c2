import { match3 } from '../../../src-core/games/match3/game.ts';
import { describeContract } from '../../support/contract.ts';
import { match3Bot } from './bot.ts';

describeContract(match3, [{ mode: 'timed' }, { mode: 'moves' }, { mode: 'zen' }], match3Bot);
