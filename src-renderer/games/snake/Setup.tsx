import PICTURES from '../../../assets/pictures/snake.pictures';
import { stageOptions } from '../../../src-core/games/snake/adventure.ts';
import { numberOf } from '../../../src-core/games/snake/map.ts';
import {
  ARENAS,
  FOOD_AMOUNTS,
  LEVEL_STEP_MS,
  levelOptions,
  MODE_NAMES,
  type Options,
  paceName,
  SIZES,
  SPEEDS,
} from '../../../src-core/games/snake/options.ts';
import { sizeName } from '../../../src-core/grid.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { phrase } from '../../../src-core/text.ts';
import { LevelMap } from '../../board/LevelMap.tsx';
import { useSay } from '../../profile.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import { ChoiceRow, Row } from '../../ui/Rows.tsx';
import { WORDS } from '../../ui/words.ts';
import type { SetupProps } from '../../play/view.ts';
import { journey } from './journey.tsx';
import './setup.css';
import { Skins } from './Skins.tsx';

const CARDS = {
  endless: {
    picture: PICTURES.snake,
    name: MODE_NAMES.endless,
    blurb: phrase(
      '一直吃，一直长，看你能撑多久。占满全场就是胜利。',
      'Eat and grow for as long as you can. Fill the whole board to win.',
    ),
  },
  levels: {
    picture: PICTURES['sports-medal'],
    name: MODE_NAMES.levels,
    blurb: phrase(
      '共五关，一关比一关快。每关得 200 分即可过关，可以从任意一关开始。',
      'Five levels, each faster than the last. 200 points finishes one, and you can start from any.',
    ),
  },
  adventure: {
    picture: PICTURES['world-map'],
    name: MODE_NAMES.adventure,
    blurb: phrase(
      '20 张地图，有墙、有传送门，还有会跑的食物。集星换皮肤。',
      'Twenty maps with walls, portals and food that runs away. Stars unlock skins.',
    ),
  },
};

function EndlessForm({ draft, change }: SetupProps<Options>) {
  const sizes = Object.values(SIZES);
  return (
    <>
      <ChoiceRow
        label={WORDS.size}
        value={sizeName(draft)}
        choices={sizes.map((size) => [sizeName(size), sizeName(size)])}
        onChange={(name) => change({ ...draft, ...sizes.find((size) => sizeName(size) === name) })}
      />
      <ChoiceRow
        label={WORDS.speed}
        value={draft.stepMs}
        choices={SPEEDS.map(({ stepMs, name }) => [stepMs, name])}
        onChange={(stepMs) => change({ ...draft, stepMs })}
      />
      <ChoiceRow
        label={phrase('食物', 'Food')}
        value={draft.food}
        choices={FOOD_AMOUNTS.map((food) => [food, String(food)])}
        onChange={(food) => change({ ...draft, food })}
      />
      <ChoiceRow
        label={phrase('场地', 'Arena')}
        value={draft.arena}
        choices={keysOf(ARENAS).map((arena) => [arena, ARENAS[arena]])}
        onChange={(arena) => change({ ...draft, arena })}
      />
    </>
  );
}

function LevelsForm({ draft, change }: SetupProps<Options>) {
  const say = useSay();
  return (
    <>
      <ChoiceRow
        label={WORDS.level}
        value={draft.level ?? 1}
        choices={LEVEL_STEP_MS.map((_, index) => [index + 1, String(index + 1)])}
        onChange={(level) => change(levelOptions(level))}
      />
      <Row label={WORDS.speed}>{say(paceName(draft.stepMs))}</Row>
    </>
  );
}

export function Setup(props: SetupProps<Options>) {
  const { level, stage } = props.draft;
  const mode = stage ? 'adventure' : level ? 'levels' : 'endless';
  return (
    <>
      <ModeCards cards={CARDS} value={mode} onChange={(chosen) => props.change(props.preset(chosen))} />
      <div className="snake-form">
        {mode === 'endless' && <EndlessForm {...props} />}
        {mode === 'levels' && <LevelsForm {...props} />}
        {!stage && <Skins />}
        {stage && (
          <LevelMap
            {...journey()}
            chosen={Math.max(1, numberOf(stage.id))}
            onChoose={(number) => props.change(stageOptions(number))}
          />
        )}
      </div>
    </>
  );
}
