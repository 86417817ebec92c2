import { link } from '../../../src-core/games/link/game.ts';
import { CLASSIC, dealable, RELAXED } from '../../../src-core/games/link/options.ts';
import { describeContract } from '../../support/contract.ts';
import { linkBot } from './bot.ts';

describeContract(
  link,
  [
    CLASSIC,
    { ...RELAXED, shift: 'inward' },
    dealable({ ...CLASSIC, mode: 'custom', layout: 'heart', seconds: 10 }),
    dealable({ ...CLASSIC, mode: 'custom', columns: 3, rows: 3, shift: 'down' }),
  ],
  linkBot,
);
