import { dodge } from '../../../src-core/games/dodge/game.ts';
import { FIXED, RISING } from '../../../src-core/games/dodge/options.ts';
import { describeContract } from '../../support/contract.ts';
import { dodgeBot } from './bot.ts';

describeContract(dodge, [RISING, FIXED, { balls: 1 }, { balls: 20, every: 200 }], dodgeBot);
