import { link } from '../../../src-core/games/link/game.ts';
import { levelOptions } from '../../../src-core/games/link/levels.ts';
import { CHALLENGE, CLASSIC, dealable, RELAXED } from '../../../src-core/games/link/options.ts';
import { describeContract } from '../../support/contract.ts';
import { linkBot } from './bot.ts';

describeContract(
  link,
  [
    CLASSIC,
    { ...RELAXED, shift: 'inward' },
    { ...RELAXED, shift: 'down', obstacles: { stones: 8, ice: 12, hidden: 8, fuses: 3 } },
    levelOptions(65),
    CHALLENGE,
    dealable({ ...CLASSIC, mode: 'custom', layout: 'heart', seconds: 10 }),
    dealable({ ...CLASSIC, mode: 'custom', columns: 3, rows: 3, shift: 'down' }),
  ],
  linkBot,
);
