import { parseBoard } from '../../../src-core/board-file.ts';
import { tilesOf } from '../../../src-core/games/link/board.ts';
import { Field } from '../../../src-core/games/link/field.ts';
import { findRoute } from '../../../src-core/games/link/route.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { chosenFaces } from './faces.ts';
import { cornersOf, drawPath, TILE_ASPECT, tileSprite } from './tile-art.ts';

/** Draws a small board, with the game's own path between its two tiles of kind 1. */
const example = (rows: string) => (pen: Pen, area: Area) => {
  const { board } = parseBoard(rows.replaceAll('/', '\n'));
  const grid = new CellGrid(area, board, { aspect: TILE_ASPECT, largest: 1 });
  const pair = [board.cells.indexOf(1) + 1, board.cells.lastIndexOf(1) + 1] as const;
  drawPath(pen, cornersOf(grid, findRoute(new Field(tilesOf(board).board), ...pair).points), grid.cellWidth);
  board.cells.forEach((kind, cell) => {
    if (kind)
      pen.sprite(
        tileSprite(grid, chosenFaces()[kind - 1], kind === 1 ? 'chosen' : 'plain'),
        grid.centre(cell),
      );
  });
};

export function PathRules() {
  return (
    <div className="rules rule wide">
      <Rule
        title={phrase('直线：10 分', 'No turn: 10 points')}
        text={phrase(
          '点两张相同的图块，中间没有阻挡就能消去。',
          'Click two tiles of a kind. They go if nothing stands between them.',
        )}
        draw={example('1 0 0 1/2 11 12 6')}
      />
      <Rule
        title={phrase('一个弯：20 分', 'One turn: 20 points')}
        text={phrase('连线可以转弯，但不能穿过图块。', 'The path may turn, but it may not cross a tile.')}
        draw={example('1 0 0 0/2 11 12 1')}
      />
      <Rule
        title={phrase('两个弯：40 分', 'Two turns: 40 points')}
        text={phrase(
          '最多转两个弯，也可以从棋盘外面绕。',
          'It may turn twice at most, and may run outside the board.',
        )}
        draw={example('1 3 6 1/2 11 12 4')}
      />
    </div>
  );
}

export function Rules() {
  return (
    <>
      <PathRules />
      <Rule
        title={phrase('保证有解', 'Always winnable')}
        text={phrase(
          '每次发牌和重排都保证能消完。提示给出通向胜利的下一步；带问号的提示能消，但还没证明能赢。经典模式中，每消一对加 2 秒，无路可走时自动重排。',
          'Every deal and every reshuffle can be cleared. A hint is the next move of a known win; one with a question mark is legal but unproven. In Classic each pair gives back 2 seconds, and a board with no pair left is reshuffled.',
        )}
      />
      <Rule
        title={phrase('移动与连击', 'Shifts and combos')}
        text={phrase(
          '设有“移动方式”时，每消一对，其余图块就朝规定的方向滑动。在闯关和每日一局中，2 秒内再消一对就是连击：分数更高，还能赢得提示和重排。休闲模式中，右键点击图块可显示它的同类。',
          'Under a shift rule the other tiles slide after every pair. In Adventure and Daily, pairs within 2 seconds of each other make a combo, which scores more and earns hints and reshuffles. In Relaxed, right-click a tile to see its twins.',
        )}
      />
    </>
  );
}
