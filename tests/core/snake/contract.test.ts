import { stageOptions } from '../../../src-core/games/snake/adventure.ts';
import { snake } from '../../../src-core/games/snake/game.ts';
import { ENDLESS, levelOptions, SIZES } from '../../../src-core/games/snake/options.ts';
import { describeContract } from '../../support/contract.ts';
import { snakeBot } from './bot.ts';

describeContract(
  snake,
  [
    ENDLESS,
    { ...ENDLESS, ...SIZES.small, arena: 'wrap', food: 5, stepMs: 65 },
    { ...ENDLESS, ...SIZES.large, arena: 'obstacles', food: 3 },
    levelOptions(4),
    { ...levelOptions(1), columns: 6, rows: 5, arena: 'wrap', food: 9 },
    ...[9, 18, 20].map(stageOptions),
  ],
  snakeBot,
);
