import PICTURES from '../../../assets/pictures/blocks-modes.pictures';
import {
  DIG_ROWS,
  linesName,
  MAX_START_LEVEL,
  MODES,
  type Options,
} from '../../../src-core/games/blocks/modes.ts';
import { CLASSIC_LEVEL } from '../../../src-core/games/blocks/settings.ts';
import { phrase } from '../../../src-core/text.ts';
import { changeSetting, useSetting } from '../../profile.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import { ChoiceRow, RangeRow } from '../../ui/Rows.tsx';
import type { SetupProps } from '../../play/view.ts';

const CARDS = {
  marathon: {
    picture: PICTURES['running-shoe'],
    name: MODES.marathon.name,
    blurb: phrase(
      '每消 10 行升一级，越落越快。看你能坚持多久。',
      'Every 10 lines bring a faster level. Last as long as you can.',
    ),
  },
  sprint: {
    picture: PICTURES['high-voltage'],
    name: MODES.sprint.name,
    blurb: phrase(
      '尽快消完 40 行，每 10 行和最好成绩比一比。不顺手就一键重开。',
      'Clear 40 lines as fast as you can, with splits against your best. One key starts a new run.',
    ),
  },
  dig: {
    picture: PICTURES.pick,
    name: MODES.dig.name,
    blurb: phrase(
      '每行垃圾都有一个缺口。一路挖到底，越快越好。',
      'Every row of garbage has one hole. Dig to the bottom, against the clock.',
    ),
  },
  ultra: {
    picture: PICTURES.stopwatch,
    name: MODES.ultra.name,
    blurb: phrase('两分钟内，尽量多得分。', 'Score all that you can in two minutes.'),
  },
  classic: {
    picture: PICTURES.joystick,
    name: MODES.classic.name,
    blurb: phrase(
      '只预告一块，没有暂存和影子。每行 100 分，每 30 行升一级。中途改等级立即生效，但那一局不计排名。',
      'One preview, no hold and no ghost. 100 points a line, and a level every 30. Changing the level acts at once on a game in progress, and leaves it unranked.',
    ),
  },
  practice: {
    picture: PICTURES.bullseye,
    name: MODES.practice.name,
    blurb: phrase(
      '方块不会自己下落，放错了可以撤销，多按了键会教你更省的按法。不计排名。',
      'No gravity, and undo as you like. A wasted key is shown a shorter way. Not ranked.',
    ),
  },
};

export function Setup({ draft, change, preset }: SetupProps<Options>) {
  const classicLevel = useSetting(CLASSIC_LEVEL);
  return (
    <>
      <ModeCards cards={CARDS} value={draft.mode} onChange={(chosen) => change(preset(chosen))} />
      {draft.mode === 'marathon' && (
        <RangeRow
          label={phrase('起始等级', 'Start level')}
          limits={{ min: 1, max: MAX_START_LEVEL }}
          value={draft.level}
          onChange={(level) => change({ ...draft, level })}
        />
      )}
      {draft.rows && (
        <ChoiceRow
          label={phrase('垃圾行', 'Garbage')}
          choices={DIG_ROWS.map((rows) => [rows, linesName(rows)])}
          value={draft.rows}
          onChange={(rows) => change({ ...draft, rows })}
        />
      )}
      {draft.mode === 'classic' && (
        <RangeRow
          label={CLASSIC_LEVEL.label}
          limits={CLASSIC_LEVEL}
          value={classicLevel}
          onChange={(level) => changeSetting(CLASSIC_LEVEL, level)}
        />
      )}
    </>
  );
}
