import { maze } from '../../../src-core/games/maze/game.ts';
import { levelOptions } from '../../../src-core/games/maze/options.ts';
import { describeContract } from '../../support/contract.ts';
import { mazeBot } from './bot.ts';

describeContract(maze, [1, 3, 4, 7].map(levelOptions), mazeBot);
