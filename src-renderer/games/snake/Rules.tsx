import { ENDLESS } from '../../../src-core/games/snake/options.ts';
import { start } from '../../../src-core/games/snake/rules.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { drawBoard } from './picture.ts';

/**
 * The board of the examples, and its cells:
 *    0  1  2  3  4  5
 *    6  7  8  9 10 11
 *   12 13 14 15 16 17
 */
const SMALL = { ...ENDLESS, columns: 6, rows: 3 };

const example = (position: Partial<State>) => (pen: Pen, area: Area) => {
  const state: State = { ...start(SMALL, 0), phase: 'playing', msSinceStep: SMALL.stepMs - 1, ...position };
  drawBoard(pen, new CellGrid(area, SMALL, { margin: 0.65, largest: 1 }), state);
};

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('吃食物', 'Eat')}
        text={phrase(
          '每份食物得 10 分，身体长一节。占满全场就是胜利。',
          'Food gives 10 points and one more segment. Fill the whole board to win.',
        )}
        draw={example({ body: [9, 8, 14, 13, 12], wake: [6, 0], food: [10] })}
      />
      <Rule
        title={phrase('别撞上', 'Do not crash')}
        text={phrase(
          '撞到墙、石头或自己的身体，游戏就结束。尾巴正要离开的那一格可以进。',
          'A wall, a rock or your own body ends the game. The cell that your tail is leaving is safe.',
        )}
        draw={example({ phase: 'lost', body: [9, 8, 2, 1, 0], wake: [6, 12], rocks: [10] })}
      />
      <Rule
        title={phrase('穿墙', 'Wrap-around')}
        text={phrase(
          '在“穿墙”场地里，从一边出去，就从对面回来。',
          'In the Wrap-around arena, you leave by one edge and come back at the other.',
        )}
        draw={example({ options: { ...SMALL, arena: 'wrap' }, body: [7, 6, 11, 10, 16, 15], wake: [14, 13] })}
      />
      <Rule
        title={phrase('转向', 'Steering')}
        text={phrase(
          '按任一方向键出发。蛇会记住两次转向，每步执行一次，所以快速连按两个键就能掉头；它绝不会原地反向撞上自己。',
          'Any steering key starts the game. The snake remembers two turns and takes one a step, so two quick keys make a U-turn. It never reverses into itself.',
        )}
      />
      <Rule
        title={phrase('无尽与闯关', 'Endless and Levels')}
        text={phrase(
          '无尽模式可以选择大小、速度、食物数量和场地，每种组合各有排行榜。闯关共五关，一关比一关快；每关得 200 分即可过关，分数带入下一关。',
          'In Endless you choose the size, speed, amount of food and arena, and each combination has its own high scores. Levels has five, each faster than the last; 200 points finishes one, and your score carries on.',
        )}
      />
    </>
  );
}
