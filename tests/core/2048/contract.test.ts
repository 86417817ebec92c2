import { game2048 } from '../../../src-core/games/2048/game.ts';
import { SIDES } from '../../../src-core/games/2048/options.ts';
import { describeContract } from '../../support/contract.ts';
import { bot2048 } from './bot.ts';

describeContract(
  game2048,
  SIDES.map((side) => ({ side })),
  bot2048,
);
