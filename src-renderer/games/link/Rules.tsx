import { parseBoard } from '../../../src-core/board-file/read.ts';
import { tilesOf } from '../../../src-core/games/link/board.ts';
import { Field } from '../../../src-core/games/link/field.ts';
import { type Obstacle, OBSTACLE_IDS, OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import { findRoute } from '../../../src-core/games/link/route.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { facesOf } from './faces.ts';
import { backSprite, fuseSprite, iceSprite, stoneSprite } from './obstacle-art.ts';
import { cornersOf, drawPath, TILE_ASPECT, tileSprite } from './tile-art.ts';

/** Draws a small board, with the game's own path between its two tiles of kind 1. */
const example = (rows: string) => (pen: Pen, area: Area) => {
  const { board } = parseBoard(rows.replaceAll('/', '\n'));
  const grid = new CellGrid(area, board, { aspect: TILE_ASPECT, largest: 1 });
  const pair = [board.cells.indexOf(1) + 1, board.cells.lastIndexOf(1) + 1] as const;
  drawPath(pen, cornersOf(grid, findRoute(new Field(tilesOf(board).board), ...pair).points), grid.cellWidth);
  board.cells.forEach((kind, cell) => {
    if (kind)
      pen.sprite(tileSprite(grid, facesOf()[kind - 1], kind === 1 ? 'chosen' : 'plain'), grid.centre(cell));
  });
};

/** An obstacle between two plain tiles. */
const obstacle = (id: Obstacle) => (pen: Pen, area: Area) => {
  const grid = new CellGrid(area, { columns: 3, rows: 1 }, { aspect: TILE_ASPECT, margin: 0.2, largest: 1 });
  const tile = (kind: number) => tileSprite(grid, facesOf()[kind], 'plain');
  const middle = {
    stones: () => [stoneSprite(grid)],
    hidden: () => [backSprite(grid, 'pond')],
    ice: () => [tile(4), iceSprite(grid)],
    fuses: () => [tile(4), fuseSprite(grid, 5)],
  };
  for (const cell of [0, 2]) pen.sprite(tile(cell), grid.centre(cell));
  for (const layer of middle[id]()) pen.sprite(layer, grid.centre(1));
};

export function PathRules() {
  return (
    <div className="rules rule wide">
      <Rule
        title={phrase('直线：10 分', 'No turn: 10 points')}
        text={phrase(
          '两张一样的牌，中间没有阻挡就能消。',
          'Click two tiles of a kind. They go if nothing stands between them.',
        )}
        draw={example('1 0 0 1/2 11 12 6')}
      />
      <Rule
        title={phrase('一个弯：20 分', 'One turn: 20 points')}
        text={phrase('连线可以拐弯，但不能穿过别的牌。', 'The path may turn, but it may not cross a tile.')}
        draw={example('1 0 0 0/2 11 12 1')}
      />
      <Rule
        title={phrase('两个弯：40 分', 'Two turns: 40 points')}
        text={phrase(
          '最多拐两个弯，从棋盘外面绕也行。',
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
      <div className="rules rule wide obstacles">
        {OBSTACLE_IDS.map((id) => (
          <Rule key={id} title={OBSTACLES[id].name} text={OBSTACLES[id].lesson} draw={obstacle(id)} />
        ))}
      </div>
      <Rule
        title={phrase('保证有解', 'Always winnable')}
        text={phrase(
          '每次发牌和重排都一定消得完，跟着提示走就能赢；带问号的提示只保证这一对能消。经典模式每消一对加 2 秒，没得消了会自动重排。',
          'Every deal and every reshuffle can be cleared. A hint is the next move of a known win; one with a question mark is legal but unproven. In Classic each pair gives back 2 seconds, and a board with no pair left is reshuffled.',
        )}
      />
      <Rule
        title={phrase('移动与连击', 'Shifts and combos')}
        text={phrase(
          '棋盘边上有箭头时，每消一对，牌就顺着箭头滑。2 秒内再消一对就是连击，分更高；闯关和每日一局里还送提示和重排。休闲模式里，右键点一张牌能标出它的同类。',
          'Under a shift rule the other tiles slide after every pair. Pairs within 2 seconds of each other make a combo, which scores more, and in Adventure and Daily earns hints and reshuffles. In Relaxed, right-click a tile to see its twins.',
        )}
      />
    </>
  );
}
