import { slide } from '../../../src-core/games/2048/slide.ts';
import { gridOf } from '../../../src-core/grid.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { drawArrows } from './margins.ts';
import { socketSprite, tileSprite } from './tile-art.ts';

/** A row, and under it the same row after a slide to the left. */
const example = (row: number[]) => (pen: Pen, area: Area) => {
  const grid = new CellGrid(
    area,
    { columns: row.length, rows: 2 },
    { aspect: 1.45, margin: 0.1, largest: 1 },
  );
  [...row, ...slide(gridOf([row]), 'left').cells].forEach((tile, cell) => {
    const { cellWidth } = grid;
    pen.sprite(tile === 0 ? socketSprite(cellWidth) : tileSprite(tile, cellWidth), grid.centre(cell));
  });
  drawArrows(pen, grid.at(0.5, 1.5), 'down', grid.cellWidth * 0.11);
};

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('滑动', 'Slide')}
        text={phrase(
          '按方向键或划一下，方块全都滑到一边（图中是向左）。每滑一步，冒出一个 2，偶尔是 4。',
          'A key or a swipe slides every tile to one side: here, the left. Each move adds a 2, or one time in ten a 4.',
        )}
        draw={example([0, 8, 0, 2])}
      />
      <Rule
        title={phrase('合并', 'Merge')}
        text={phrase(
          '相同的数字相撞就合成一个，合出多少得多少分。靠墙的一对先合，每块每步只合一次。',
          'Two equal tiles join, and score their sum. The pair nearest the wall goes first, and a tile merges once a move.',
        )}
        draw={example([4, 4, 4, 8])}
      />
      <Rule
        title={phrase('合出 2048', 'Make 2048')}
        text={phrase(
          '合出 2048 就赢了（3×3 是 256），可以结算，也可以接着冲。滑不动了，这局才结束。',
          '2048 wins, or 256 on 3×3. Finish then, or go on until no tile can move.',
        )}
        draw={example([16, 0, 1024, 1024])}
      />
      <Rule
        title={phrase('撤销、提示与托管', 'Undo, hints and auto-play')}
        text={phrase(
          '最后一步也能撤销，但撤销换不来别的新方块。用过撤销或提示，就算辅助成绩。托管会替你玩，托管过的一局不计排名。',
          'Even the last move can be undone, but the same move brings the same tile again. A game with an undo or a hint ranks among the assisted ones. Auto-play moves for you, and its games are not ranked.',
        )}
      />
    </>
  );
}
