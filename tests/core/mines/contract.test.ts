import { mines } from '../../../src-core/games/mines/game.ts';
import { standard } from '../../../src-core/games/mines/options.ts';
import { describeContract } from '../../support/contract.ts';
import { minesBot } from './bot.ts';
import { custom } from './fields.ts';

describeContract(
  mines,
  [standard('beginner'), standard('intermediate', false), custom(12, 5, 20), custom(4, 4, 7, false)],
  minesBot,
);
