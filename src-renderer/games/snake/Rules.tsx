import { ENDLESS, type Stage } from '../../../src-core/games/snake/options.ts';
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

const level = (drawing: string[], prey?: Stage['prey']) => ({
  ...SMALL,
  stage: { id: 1, drawing, goal: 1, seconds: 1, prey },
});
const OPEN = ['......', '......', '......'];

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
        title={phrase('传送门', 'Portals')}
        text={phrase(
          '钻进一个，就从相通的另一个出来，方向不变。',
          'Enter one, and you come out of its twin on the same course.',
        )}
        draw={example({ options: level(['...#..', '.A.#A.', '...#..']), body: [16, 1, 0], wake: [6, 12] })}
      />
      <Rule
        title={phrase('瓢虫', 'Ladybirds')}
        text={phrase(
          '它沿直线爬，碰壁就掉头，速度只有你的一半。',
          'They walk straight, at half your speed, and turn back at anything in the way.',
        )}
        draw={example({
          options: level(OPEN, 'beetle'),
          body: [8, 7, 6],
          wake: [0, 1],
          food: [11],
          gaits: [{ way: 'left', moved: false }],
        })}
      />
      <Rule
        title={phrase('老鼠', 'Mice')}
        text={phrase(
          '你一靠近它就逃，但跑不过你。追到墙边可要当心。',
          'They run when you come near, but not as fast as you. Take care by the walls.',
        )}
        draw={example({ options: level(OPEN, 'mouse'), body: [8, 7, 13, 12], wake: [6, 0], food: [10] })}
      />
      <Rule
        title={phrase('冒险', 'Adventure')}
        text={phrase(
          '共 20 关，在时间用完之前吃够数就过关。时间条还剩四成得两颗星，还剩六成得三颗。星星可以解锁新皮肤。',
          'In each of 20 levels, eat enough before the time runs out. With 40% of the time left you earn two stars, and with 60% three. Stars unlock skins.',
        )}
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
