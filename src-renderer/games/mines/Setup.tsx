import { useState } from 'react';
import PICTURES from '../../../assets/pictures/mines.pictures';
import {
  fieldKind,
  LARGEST,
  type Level,
  LEVEL_NAMES,
  LEVELS,
  mostMines,
  type Options,
} from '../../../src-core/games/mines/options.ts';
import { clamp, sizeName } from '../../../src-core/grid.ts';
import { phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { type ModeCard, ModeCards } from '../../ui/ModeCards.tsx';
import { RangeRow, Row, ToggleRow } from '../../ui/Rows.tsx';
import { SIDE_STEPPERS, WORDS } from '../../ui/words.ts';
import type { SetupProps } from '../../play/view.ts';

const SMALLEST_SIDE = 4;

function card(level: keyof typeof LEVELS, picture: string): ModeCard {
  const [size, { mines }] = [sizeName(LEVELS[level]), LEVELS[level]];
  const blurb = phrase(`${size} 的雷区，${mines} 颗雷。`, `A ${size} field with ${mines} mines.`);
  return { picture: PICTURES[picture], name: LEVEL_NAMES[level], blurb };
}

const CARDS: Record<Level, ModeCard> = {
  beginner: card('beginner', 'seedling'),
  intermediate: card('intermediate', 'herb'),
  expert: card('expert', 'deciduous-tree'),
  custom: {
    picture: PICTURES['straight-ruler'],
    name: LEVEL_NAMES.custom,
    blurb: phrase(
      `大小和雷数由你来定，最大 ${sizeName(LARGEST)}。`,
      `Any size up to ${sizeName(LARGEST)}, and as many mines as you like.`,
    ),
  },
};

const PROMISES = {
  noGuess: phrase(
    '从第一下起，整个雷区都能靠推理解开。',
    'The whole field follows by logic from the first click.',
  ),
  random: phrase(
    '地雷随机分布，有时只能靠猜；成绩另行排名。',
    'Mines fall at random, and you may have to guess. Times rank separately.',
  ),
};

function CustomForm({ draft, change }: SetupProps<Options>) {
  const { columns, rows, mines } = draft;
  // A field that is small for a moment, as while its size is typed, does not cost the mines that were asked for.
  const [wanted, setWanted] = useState(mines);
  const set = (changes: Partial<Options>) => {
    const wish = { ...draft, mines: wanted, ...changes };
    setWanted(wish.mines);
    change({ ...wish, mines: clamp(wish.mines, 1, mostMines(wish)) });
  };
  const side = (key: 'columns' | 'rows') => (
    <RangeRow
      typed
      label={WORDS[key]}
      value={draft[key]}
      limits={{ min: SMALLEST_SIDE, max: LARGEST[key] }}
      steppers={SIDE_STEPPERS[key]}
      onChange={(to) => set({ [key]: to })}
    />
  );
  return (
    <>
      {side('columns')}
      {side('rows')}
      <RangeRow
        typed
        label={phrase('雷数', 'Mines')}
        value={mines}
        limits={{ min: 1, max: mostMines(draft) }}
        steppers={[phrase('少一颗雷', 'One mine fewer'), phrase('多一颗雷', 'One mine more')]}
        onChange={(to) => set({ mines: to })}
      />
      <Row label={phrase('密度', 'Density')}>{`${((100 * mines) / (columns * rows)).toFixed(1)}%`}</Row>
    </>
  );
}

export function Setup(props: SetupProps<Options>) {
  const { draft, change, preset } = props;
  const say = useSay();
  return (
    <>
      <ModeCards
        cards={CARDS}
        value={draft.level}
        onChange={(level) => change({ ...preset(level), noGuess: draft.noGuess })}
      />
      {draft.level === 'custom' && <CustomForm {...props} />}
      <ToggleRow
        label={fieldKind(true)}
        value={draft.noGuess}
        onChange={(noGuess) => change({ ...draft, noGuess })}
      />
      <p className="muted">{say(PROMISES[draft.noGuess ? 'noGuess' : 'random'])}</p>
    </>
  );
}
