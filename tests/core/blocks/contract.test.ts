import { blocks } from '../../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { describeContract } from '../../support/contract.ts';
import { blocksBot } from './bot.ts';

describeContract(
  blocks,
  [
    blocks.defaults,
    optionsFor('marathon', 15),
    optionsFor('sprint'),
    optionsFor('dig'),
    { ...optionsFor('dig'), rows: 100 },
    optionsFor('practice'),
    optionsFor('ultra'),
    optionsFor('classic'),
  ],
  blocksBot,
);
