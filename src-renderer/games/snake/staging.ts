import { STAR_SHARES, stageName } from '../../../src-core/games/snake/adventure.ts';
import { portalsOf } from '../../../src-core/games/snake/directions.ts';
import { numberOf } from '../../../src-core/games/snake/map.ts';
import type { Options, Stage } from '../../../src-core/games/snake/options.ts';
import { foodEaten } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { joined, levelName, type Phrase, phrase } from '../../../src-core/text.ts';
import type { Staging } from '../../play/scene.ts';
import { placeOf } from './places.ts';

export function goalOf({ goal, prey }: Stage): Phrase {
  if (prey === 'beetle') return phrase(`捉 ${goal} 只瓢虫`, `Catch ${goal} ladybirds`);
  if (prey === 'mouse') return phrase(`捉 ${goal} 只老鼠`, `Catch ${goal} mice`);
  return phrase(`吃 ${goal} 个水果`, `Eat ${goal} fruit`);
}

export const eatenFact = (state: State, { goal, prey }: Stage) => ({
  label: prey ? phrase('已捉到', 'Caught') : phrase('已吃到', 'Eaten'),
  value: `${foodEaten(state)} / ${goal}`,
});

/** What a level has that is least like plain Snake. */
function adviceOf(options: Options): Phrase {
  const prey = options.stage?.prey;
  const ends = portalsOf(options).size;
  if (options.arena === 'wrap')
    return phrase(
      '没有围墙：从一边出去，从对面回来',
      'No outer wall: leave by one edge, come back at the other',
    );
  if (prey === 'mouse') return phrase('老鼠见你就跑，但没你快', 'Mice run from you, but you are faster');
  if (ends > 2) return phrase('数字相同的传送门相通', 'Portals with the same number are joined');
  if (ends > 0)
    return phrase(
      '钻进传送门，从另一个出来，方向不变',
      'Enter one portal, and leave the other on the same course',
    );
  if (prey) return phrase('瓢虫来回爬，迎面截住它', 'Ladybirds walk to and fro: head them off');
  return phrase('绕开墙和石头，越快星越多', 'Keep off walls and rocks. Be quick for more stars');
}

export function stagingOf(state: State): Staging {
  const { options, phase } = state;
  const { stage } = options;
  if (!stage) return {};
  const { label, value } = eatenFact(state, stage);
  const title = joined(stageName(stage.id) ?? levelName(numberOf(stage.id)), goalOf(stage));
  return {
    place: placeOf(options),
    stars: STAR_SHARES,
    figure: { label, text: value },
    // It stands until the first meal.
    banner: isLive(phase) && foodEaten(state) === 0 ? { title, text: adviceOf(options) } : undefined,
  };
}
