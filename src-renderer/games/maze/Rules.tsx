import { COSTS, FLASK_HOLDS, LAMP_HOLDS } from '../../../src-core/games/maze/lamp.ts';
import { levelOptions } from '../../../src-core/games/maze/options.ts';
import type { Plan } from '../../../src-core/games/maze/plan.ts';
import { start } from '../../../src-core/games/maze/rules.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { restOf } from './movement.ts';
import { drawMaze, type Moment } from './picture.ts';

/**
 * The maze of the examples, and its cells:
 *    0 ─ 1   2 ─ 3 ─ 4
 *    │       │       │
 *    5 ─ 6 ─ 7 ─ 8   9
 *    │           │   │
 *   10 ─11 ─12  13  14
 */
const PLAN: Plan = {
  columns: 5,
  rows: 3,
  exits: [12, 2, 12, 10, 6, 13, 10, 11, 6, 5, 9, 10, 2, 1, 1],
  start: 0,
  shrine: 14,
  pits: [],
  doors: [],
  keys: [],
  flasks: [],
  oil: LAMP_HOLDS,
  par: 0,
};

const example =
  (position: Partial<State>, pits: number[] = [], moment: Partial<Moment> = {}) =>
  (pen: Pen, area: Area) => {
    const options = { ...levelOptions(1), columns: PLAN.columns, rows: PLAN.rows };
    const state: State = {
      ...start(options, 0),
      seen: '1'.repeat(15),
      oil: LAMP_HOLDS,
      facing: 'right',
      ...position,
    };
    const grid = new CellGrid(area, PLAN, { margin: 0.15, largest: 1 });
    drawMaze(pen, grid, state, { ...PLAN, pits }, { ...restOf(state), ...moment });
  };

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('提灯寻路', 'Find the shrine')}
        text={phrase(
          `每走一步耗 1 份灯油，油越少，光越小。一个油葫芦能添 ${FLASK_HOLDS} 份。赶在灯灭之前找到神龛吧。`,
          `Each step burns 1 oil, and the light shrinks with it. A flask holds ${FLASK_HOLDS} more. Reach the shrine before the lamp goes out.`,
        )}
        draw={example({ at: 7, oil: 30, flasks: [13] })}
      />
      <Rule
        title={phrase('跳过陷坑', 'Jump the pits')}
        text={phrase(
          `站在坑边起跳就能过去。一脚踩进去，会洒掉 ${COSTS.fall} 份油。`,
          `Stand beside a pit and jump. Walking into one spills ${COSTS.fall} oil.`,
        )}
        draw={example({ at: 6 }, [6], { lift: 0.55, column: 0.8 })}
      />
      <Rule
        title={phrase('钥匙开门', 'Keys and doors')}
        text={phrase(
          '钥匙总藏在门的这一边。带着它走过去，门就开了。',
          'A door’s key is always on your side of it. Walk up with the key, and the door opens.',
        )}
        draw={example({ at: 6, keys: [12], doors: [3] })}
      />
      <Rule
        title={phrase('油一定够', 'There is always enough oil')}
        text={phrase(
          `只要不走冤枉路，岔路怎么选，油都够用。迷路了可以花 ${COSTS.hint} 份油，看看接下来怎么走。`,
          `Whichever turnings you take, the oil lasts if you take no needless steps. For ${COSTS.hint} oil a hint shows the next stretch of the way.`,
        )}
      />
      <Rule
        title={phrase('三颗星', 'Three stars')}
        text={phrase(
          '找到神龛一颗星，不用提示一颗星，耗油不超过目标再一颗。剩的油越多，得分越高。',
          'One for the shrine, one for using no hint, and one for burning no more than par. The oil that is left adds to the score.',
        )}
      />
      <Rule
        title={phrase('触屏', 'Touch')}
        text={phrase(
          '滑动走一步，滑动后按住就一直走，轻点起跳。',
          'Swipe to take a step, keep the finger down to walk on, and tap to jump.',
        )}
      />
    </>
  );
}
