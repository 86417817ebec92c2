import PICTURES from '../../../assets/pictures/dodge.pictures';
import { MODE_NAMES, MOST_BALLS, type Options } from '../../../src-core/games/dodge/options.ts';
import { phrase } from '../../../src-core/text.ts';
import type { SetupProps } from '../../play/view.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import { RangeRow } from '../../ui/Rows.tsx';
import { BALLS } from './facts.ts';

const CARDS = {
  rising: {
    picture: PICTURES['chart-increasing'],
    name: MODE_NAMES.rising,
    blurb: phrase(
      '从 3 个球开始，每 5 秒多一个。你能撑多久？',
      'Three balls to begin with, and one more every five seconds.',
    ),
  },
  fixed: {
    picture: PICTURES['pool-8-ball'],
    name: MODE_NAMES.fixed,
    blurb: phrase(
      '几个球你说了算，每种球数各有排行榜。',
      'You choose how many balls. Each number has its own high scores.',
    ),
  },
};

export function Setup({ draft, change, preset }: SetupProps<Options>) {
  return (
    <>
      <ModeCards
        cards={CARDS}
        value={draft.every ? 'rising' : 'fixed'}
        onChange={(mode) => change(preset(mode))}
      />
      {!draft.every && (
        <RangeRow
          label={BALLS}
          value={draft.balls}
          limits={{ min: 1, max: MOST_BALLS }}
          steppers={[phrase('少一个球', 'One ball fewer'), phrase('多一个球', 'One ball more')]}
          onChange={(balls) => change({ balls })}
        />
      )}
    </>
  );
}
