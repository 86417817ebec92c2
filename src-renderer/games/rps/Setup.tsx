import { MATCHES, type Options, RIVAL_NAMES } from '../../../src-core/games/rps/options.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { phrase } from '../../../src-core/text.ts';
import type { SetupProps } from '../../play/view.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import { ChoiceRow } from '../../ui/Rows.tsx';
import { RIVAL_LOOKS } from './art.ts';

const CARDS = {
  random: {
    picture: RIVAL_LOOKS.random.picture,
    name: RIVAL_NAMES.random,
    blurb: phrase('想出什么出什么，输赢全看手气。', 'It throws at random, so luck alone decides.'),
  },
  habit: {
    picture: RIVAL_LOOKS.habit.picture,
    name: RIVAL_NAMES.habit,
    blurb: phrase(
      '每局都有个小习惯。看出来，就能赢它。',
      'It has a habit, chosen anew for each game. Find it, and you will win.',
    ),
  },
  mind: {
    picture: RIVAL_LOOKS.mind.picture,
    name: RIVAL_NAMES.mind,
    blurb: phrase(
      '从不偷看，却越玩越懂你，还会告诉你它看出了什么。',
      'It never peeks, but it learns your ways, and tells you what it has noticed.',
    ),
  },
};

export function Setup({ draft, change }: SetupProps<Options>) {
  return (
    <>
      <ModeCards cards={CARDS} value={draft.rival} onChange={(rival) => change({ ...draft, rival })} />
      <ChoiceRow
        label={phrase('赛制', 'Match')}
        value={draft.match}
        choices={keysOf(MATCHES).map((match) => [match, MATCHES[match].name])}
        onChange={(match) => change({ ...draft, match })}
      />
    </>
  );
}
