import type { Ball } from '../../../src-core/games/dodge/balls.ts';
import { FIXED } from '../../../src-core/games/dodge/options.ts';
import { start } from '../../../src-core/games/dodge/rules.ts';
import type { State } from '../../../src-core/games/dodge/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import type { Layout } from './layout.ts';
import { drawPieces, drawResting } from './picture.ts';

/** The examples show a part of the arena that is this many units across. */
const VIEW = 20_000;
const MIDDLE = { x: VIEW / 2, y: VIEW / 2 };

function closeUp({ width, height }: Area): Layout {
  const side = Math.min(width, height);
  const floor = { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
  return { floor, scale: side / VIEW, wall: 0 };
}

const ball = (x: number, y: number, vx: number, vy: number, colour: number, from = 0): Ball => ({
  x,
  y,
  vx,
  vy,
  colour,
  from,
});

const example = (position: Partial<State>) => (pen: Pen, area: Area) =>
  drawPieces(pen, closeUp(area), { ...start(FIXED, 0), phase: 'playing', square: MIDDLE, ...position });

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('躲开球', 'Keep clear')}
        text={phrase(
          '按住方块拖动，或用方向键移动。碰到球或墙就结束，撑得越久越好。',
          'Drag the square, or steer it with the keys. A ball or a wall ends the game. Last as long as you can.',
        )}
        draw={example({
          balls: [
            ball(14_200, 7000, -120, 170, 0),
            ball(4600, 12_600, 60, -210, 4),
            ball(7400, 3200, 190, -50, 2),
          ],
        })}
      />
      <Rule
        title={phrase('新球预告', 'New balls')}
        text={phrase(
          '“渐增”里，新球会先亮出位置和方向，圆圈转满才进场。',
          'In Rising a ring shows where the next ball will enter, and which way. It comes when the ring is full.',
        )}
        draw={example({
          square: { x: 4000, y: 14_500 },
          balls: [ball(16_000, 16_000, 150, 110, 6)],
          coming: [ball(13_500, 6000, -190, 90, 3, 50)],
        })}
      />
      <Rule
        title={phrase('松手暂停', 'Let go to pause')}
        text={phrase(
          '松开鼠标就暂停，球会藏起来。再按住，倒数三下继续。',
          'Letting go pauses, and hides the balls. Take hold again, and play goes on after a count of three.',
        )}
        draw={(pen, area) => drawResting(pen, closeUp(area), MIDDLE)}
      />
      <Rule
        title={phrase('三次机会', 'Three pauses')}
        text={phrase(
          '每局可以暂停 3 次，打开菜单、切换窗口也算。超过 3 次，就算辅助成绩。',
          'A game has three free pauses; a menu or another window counts as one too. With more, the score ranks among the assisted games.',
        )}
      />
    </>
  );
}
