import { versus } from '../../../src-core/games/link/versus/game.ts';
import { describeContract } from '../../support/contract.ts';
import { versusBot } from './bot.ts';
import { optionsFor } from './matches.ts';

describeContract(
  versus,
  [optionsFor(['Ann', 0], { items: false }), optionsFor(['', 1, 2, 0], { teams: true })],
  versusBot,
);
