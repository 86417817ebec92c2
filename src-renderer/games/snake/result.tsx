import PICTURES from '../../../assets/pictures/snake.pictures';
import { SNAKE_PROGRESS, stageOptions, starsFor } from '../../../src-core/games/snake/adventure.ts';
import { numberOf, STAGE_IDS } from '../../../src-core/games/snake/map.ts';
import type { Options, Stage } from '../../../src-core/games/snake/options.ts';
import { fillsBoard, hasCrashed, hazardAhead } from '../../../src-core/games/snake/rules.ts';
import { SKIN, type SkinId, skinsOpenAt } from '../../../src-core/games/snake/skins.ts';
import type { Action, State } from '../../../src-core/games/snake/state.ts';
import { starsIn } from '../../../src-core/play/levels.ts';
import { phrase } from '../../../src-core/text.ts';
import { levelWon } from '../../play/levels.ts';
import { progress, useSay, useSetting } from '../../profile.ts';
import { Stars } from '../../ui/Stars.tsx';
import { timeFact, WORDS } from '../../ui/words.ts';
import type { Result } from '../../play/view.ts';
import { panelFacts, parFact } from './facts.ts';
import { CHAPTERS } from './places.ts';
import { SkinButton } from './Skins.tsx';
import { eatenFact } from './staging.ts';

const CRASHES = {
  wall: phrase('撞到墙了', 'You hit the wall'),
  rock: phrase('撞到石头了', 'You hit a rock'),
  body: phrase('咬到自己了', 'You bit yourself'),
};

const skinsWon = new WeakMap<State, SkinId>();

/** Call as a level is won, before its stars are stored: only then can it be told whether they unlock a skin. */
export function noteWin(state: State): void {
  const done = progress(SNAKE_PROGRESS);
  const [before, after] = [done, SNAKE_PROGRESS.after(done, state)].map((one) =>
    skinsOpenAt(starsIn(one, STAGE_IDS)),
  );
  if (after.length > before.length) skinsWon.set(state, after[before.length]);
}

function NewSkin({ skin, stars }: { skin: SkinId; stars: number }) {
  const say = useSay();
  const worn = useSetting(SKIN) === skin;
  return (
    <>
      <Stars count={stars} />
      <div className="new-skin">
        <SkinButton skin={skin} />
        <p>
          <strong>{say(phrase('解锁新皮肤！', 'A new skin!'))}</strong>
          {say(
            worn
              ? phrase('已经换上了', 'You are wearing it')
              : phrase('点一下就换上', 'Choose it to put it on'),
          )}
        </p>
      </div>
    </>
  );
}

function lossOf(state: State) {
  const hazard = hasCrashed(state) ? hazardAhead(state) : undefined;
  return hazard ? { title: CRASHES[hazard], picture: PICTURES.collision } : { title: WORDS.timeUp };
}

function stageResult(state: State, stage: Stage, elapsed: number): Result<Options, Action> {
  const [level, stars, skin] = [numberOf(stage.id), starsFor(state), skinsWon.get(state)];
  if (stars === 0)
    return {
      ...lossOf(state),
      level,
      failed: true,
      figure: eatenFact(state, stage),
      facts: [timeFact(elapsed)],
    };
  // A new skin takes the place of the time.
  const facts = [...(skin ? [timeFact(elapsed, 2)] : []), parFact(Math.min(3, stars + 1), stage)];
  const body = skin && <NewSkin skin={skin} stars={stars} />;
  return { ...levelWon<Options>({ level, stars, facts }, CHAPTERS, STAGE_IDS.length, stageOptions), body };
}

export function resultOf(state: State, elapsed: number): Result<Options, Action> {
  const { phase, options } = state;
  if (options.stage) return stageResult(state, options.stage, elapsed);
  const facts = [...panelFacts(state), timeFact(elapsed)];
  if (phase === 'between-rounds') {
    const title = phrase(`第 ${options.level} 关通过！`, `Level ${options.level} cleared!`);
    return { title, facts, next: { label: WORDS.nextLevel, action: { type: 'next-level' } } };
  }
  if (phase === 'won') {
    const title = fillsBoard(state)
      ? phrase('占满全场，胜利！', 'You filled the board!')
      : phrase('恭喜通关！', 'The last level is won!');
    return { title, facts };
  }
  return { ...lossOf(state), facts, failed: options.level !== undefined };
}
