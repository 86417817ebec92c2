import { Check, Dices } from 'lucide-react';
import type { Options } from '../../../src-core/games/mines/options.ts';
import { reviewOf } from '../../../src-core/games/mines/review.ts';
import { benchmarkValue } from '../../../src-core/games/mines/rules.ts';
import type { Action, State } from '../../../src-core/games/mines/state.ts';
import { placeOf } from '../../../src-core/grid.ts';
import { rateText } from '../../../src-core/profile/scores.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import { useSay } from '../../profile.ts';
import { timeFact } from '../../ui/words.ts';
import { clicksOf, standIn } from './facts.ts';
import { explain } from './hints.ts';
import './review.css';

const NOTHING_FOUND = {
  none: [
    phrase('这一步只能靠猜', 'It took a guess'),
    phrase('当时没有一格能推出是安全的，不怪你。', 'No cell could have been deduced to be safe. Bad luck.'),
  ],
  unknown: [
    phrase('这一步很难说', 'Hard to say'),
    phrase(
      '没找到能推出的安全格，但摆法太多，没能算完。',
      'No safe cell was found, but there were too many cases to try them all.',
    ),
  ],
};

function safeCellTitle(state: State, cell: number): Phrase {
  const [row, column] = placeOf(state.field, cell);
  return phrase(`第 ${row} 行第 ${column} 列能推出来`, `Row ${row}, column ${column} could be deduced`);
}

/** What the player could have known before the losing move. The field marks the cells that it speaks of. */
function Review({ state }: { state: State }) {
  const say = useSay();
  const review = reviewOf(state);
  const found = typeof review !== 'string';
  const [title, text] = found
    ? [safeCellTitle(state, review.cell), explain(review, state)]
    : NOTHING_FOUND[review];
  return (
    <div className="review">
      <h3>
        {found ? <Check className="tick" /> : <Dices />}
        {say(title)}
      </h3>
      <p>{say(text)}</p>
    </div>
  );
}

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { total, cleared } = benchmarkValue(state);
  const won = state.phase === 'won';
  const facts = [
    { label: phrase('3BV', '3BV'), value: won ? total : `${cleared} / ${total}` },
    { label: phrase('3BV/秒', '3BV/s'), value: rateText(cleared, elapsed) },
    clicksOf(state),
    {
      label: phrase('效率', 'Efficiency'),
      value: `${Math.round((100 * cleared) / Math.max(1, state.clicks))}%`,
    },
    ...standIn(state),
  ];
  if (won) return { title: phrase('扫雷成功！', 'Field cleared!'), facts, beside: true };
  return {
    title: phrase('踩到雷了', 'You hit a mine'),
    body: <Review state={state} />,
    facts: [timeFact(elapsed, 2), ...facts],
    beside: true,
  };
}
