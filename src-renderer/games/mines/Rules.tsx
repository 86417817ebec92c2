import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { cellSprite } from './cell-art.ts';
import type { Face } from './faces.ts';

const FACES: Partial<Record<string, Face>> = { '#': 'covered', _: 'covered', F: 'flag', '*': 'mine' };

/** Draws rows of digits and `FACES`; `_` is a cover that is pressed. */
const example =
  (...rows: string[]) =>
  (pen: Pen, area: Area) => {
    const grid = new CellGrid(
      area,
      { columns: rows[0].length, rows: rows.length },
      { margin: 0.3, largest: 1 },
    );
    rows
      .join('')
      .split('')
      .forEach((sign, cell) => {
        const finish = sign === '_' ? 'pressed' : 'plain';
        pen.sprite(cellSprite(grid.cellWidth, FACES[sign] ?? Number(sign), finish), grid.centre(cell));
      });
  };

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('左键翻开', 'Left click opens')}
        text={phrase(
          '数字表示周围八格中有几颗雷。翻开所有安全的格子就赢了。',
          'A number counts the mines in the eight cells around it. Open every safe cell to win.',
        )}
        draw={example('1110', '1*21', '12*1')}
      />
      <Rule
        title={phrase('右键插旗', 'Right click flags')}
        text={phrase(
          '给确定是雷的格子插上旗，它就不会被误翻。设置中可以开启问号。',
          'A flag keeps a mine from being opened by mistake. Settings can add question marks.',
        )}
        draw={example('001#', '112#', '#F##')}
      />
      <Rule
        title={phrase('点数字，开一圈', 'Chord on a number')}
        text={phrase(
          '旗数与数字相等时，用左键、中键或左右键同时点它，就翻开周围其余的格子。',
          'Once a number has its flags, click it with the left, middle or both buttons to open the rest.',
        )}
        draw={example('01F_', '011_', '001_')}
      />
      <Rule
        title={phrase('不用猜', 'No guessing')}
        text={phrase(
          '第一下总会翻开一片。无猜雷区从这一片起全都能推理出来。提示会勾出一个安全的格子，并点亮证明它的数字；它不参考你插的旗，用过提示的成绩会注明。',
          'The first click always opens an area, and a no-guess field follows from there by logic. A hint ticks a safe cell and lights the numbers that prove it. It ignores your flags, and marks the game as hinted.',
        )}
      />
      <Rule
        title={phrase('复盘，再来', 'After a loss')}
        text={phrase(
          '踩雷之后，会勾出一个当时就能推出的安全格，并说明理由。随时点笑脸，立刻换一片新雷区。',
          'The field ticks a safe cell that you could have deduced, and the result says why. The face starts a new field at any time.',
        )}
      />
      <Rule
        title={phrase('3BV 与效率', '3BV and efficiency')}
        text={phrase(
          '3BV 是不插旗解开雷区最少要点几下，效率是 3BV 除以你的点击次数。排行榜上记着 3BV 和每秒的 3BV。',
          '3BV is the fewest clicks that clear the field without flags, and efficiency is 3BV divided by your clicks. The top ten shows 3BV, and 3BV a second.',
        )}
      />
    </>
  );
}
