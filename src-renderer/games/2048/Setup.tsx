import PICTURES from '../../../assets/pictures/2048.pictures';
import { modeOf, type Options } from '../../../src-core/games/2048/options.ts';
import { phrase } from '../../../src-core/text.ts';
import type { SetupProps } from '../../play/view.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';

const CARDS = {
  '3x3': {
    picture: PICTURES.seedling,
    name: modeOf({ side: 3 }).name,
    blurb: phrase('只有九格，步步要紧。合出 256 就算赢。', 'Nine cells, and every move counts. 256 wins.'),
  },
  '4x4': {
    picture: PICTURES.herb,
    name: modeOf({ side: 4 }).name,
    blurb: phrase(
      '原汁原味。合出 2048，还能接着往上冲。',
      'The game as everyone knows it. Make 2048, and go on if you like.',
    ),
  },
  '5x5': {
    picture: PICTURES['deciduous-tree'],
    name: modeOf({ side: 5 }).name,
    blurb: phrase('地方大，慢慢来。2048 只是个开始。', 'Room to breathe. Here 2048 is only the beginning.'),
  },
};

export function Setup({ draft, change, preset }: SetupProps<Options>) {
  const { side } = draft;
  const mode = `${side}x${side}` as keyof typeof CARDS;
  return <ModeCards cards={CARDS} value={mode} onChange={(chosen) => change(preset(chosen))} />;
}
