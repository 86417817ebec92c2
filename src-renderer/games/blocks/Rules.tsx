import { type Field, landed } from '../../../src-core/games/blocks/field.ts';
import { MODES } from '../../../src-core/games/blocks/modes.ts';
import type { Piece } from '../../../src-core/games/blocks/pieces.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { blockSprite, drawPiece, drawRow, ghostSprite } from './block-art.ts';
import { drawField } from './well.ts';
import { LABELS } from './words.ts';

/** Draws a low stack, given from the floor up, with a piece and its ghost. */
const example =
  (field: Field, piece: Piece, ghost = landed(field, piece)) =>
  (pen: Pen, area: Area) => {
    const grid = new CellGrid(area, { columns: 10, rows: 8 }, { margin: 0.6, largest: 1 });
    drawField(pen, grid, false);
    field.forEach((cells, y) => drawRow(pen, grid, cells, y));
    drawPiece(pen, grid, ghost, ghostSprite(piece.kind, grid.cellWidth));
    drawPiece(pen, grid, piece, blockSprite(piece.kind, grid.cellWidth));
  };

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('填满就消行', 'Fill a row')}
        text={phrase(
          '移动、旋转落下的方块，填满的行就会消去。影子标出落点。堆到顶，游戏结束。',
          'Move and turn each piece. Full rows go, and the ghost shows where it will land. The game ends at the top.',
        )}
        draw={example(['JJJ...SSOO', 'JZZ....SOO', 'ZZ........'], { kind: 'L', facing: 0, x: 3, y: 4 })}
      />
      <Rule
        title={phrase('一次多消', 'Several at once')}
        text={phrase(
          '一次消 1、2、3、4 行，得 100、300、500、800 分，再乘以等级。',
          'One to four lines score 100, 300, 500 and 800, times the level.',
        )}
        draw={example(['IIIIJJJOO.', 'LLLZZTJOO.', 'LOOSZZTTL.', 'JOOSSTLLL.'], {
          kind: 'I',
          facing: 1,
          x: 7,
          y: 4,
        })}
      />
      <Rule
        title={LABELS.spin}
        text={phrase(
          '把 T 块转进三个角被挡住的空位：消 0 至 3 行，得 400 至 1600 分。',
          'Turn a T into a slot with three corners blocked: 400 to 1600 for no lines to three.',
        )}
        draw={example(
          ['IIII.JJJOO', 'LLL...SJOO', 'LZZZ..SS..'],
          { kind: 'T', facing: 1, x: 3, y: 4 },
          { kind: 'T', facing: 2, x: 3, y: 0 },
        )}
      />
      <Rule
        title={MODES.sprint.name}
        text={phrase(
          '尽快消完 40 行，每 10 行和最好成绩比一次。按“一键重开”马上换一局；“预备”时按住方向键，开局就连移。',
          'Clear 40 lines, with a split against your best every 10. New run deals again at once; hold a key through Ready, and it is charged at Go.',
        )}
        draw={example(['IIIIJJJLL.', 'OOSSZZJL..', 'OO.SSZZL..'], { kind: 'T', facing: 3, x: 8, y: 4 })}
      />
      <Rule
        title={MODES.dig.name}
        text={phrase(
          '补上缺口，挖完 10、18 或 100 行垃圾。场上最多 10 行，其余的会从下面升上来。',
          'Fill the holes to clear 10, 18 or 100 rows of garbage. Ten show at most, and the rest rise from below.',
        )}
        draw={example(['#######.##', '#.########', '####.#####'], { kind: 'T', facing: 2, x: 3, y: 5 })}
      />
      <Rule
        title={MODES.practice.name}
        text={phrase(
          '方块不下落，可以撤销，不计排名。移动和旋转每比最省的按法多一下，就记一次多余按键。按住到墙只算一下。',
          'No gravity, with undo, and unranked. Each shift or turn beyond the fewest is a finesse fault; holding to the wall is one key.',
        )}
        draw={example(['...IIIIJJJ', '.......J..'], { kind: 'O', facing: 0, x: 1, y: 5 })}
      />
      <Rule
        title={phrase('奖励', 'Bonuses')}
        text={phrase(
          '背靠背：四消或 T 旋消行接连出现，得分乘 1.5。连击：连续几块都消行，每多一块多加 50 分。全消：清空场地，另加 800 至 3200 分。软降每格 1 分，硬降每格 2 分。经典模式只算每行 100 分。',
          'Back to back: a quad or a T-spin clear straight after another scores half as much again. Combo: each consecutive clear adds 50 more. Perfect clear: an empty field adds 800 to 3200. Soft drop gives 1 a row, hard drop 2. Classic gives 100 a line and nothing else.',
        )}
      />
      <Rule
        title={phrase('暂存、锁定与手感', 'Hold, locking and handling')}
        text={phrase(
          '每块可以暂存一次，留到以后用。方块落地半秒后锁定；移动或旋转会重新计时，最多 15 次。刚自动锁定的 0.2 秒内，硬降不会误伤下一块。在设置中可以调整按住方向键后多久开始连移（DAS）、连移多快（ARR）和软降速度，0 表示一步到位。',
          'You can hold once per piece, to keep it for later. A piece locks half a second after it lands; a move or a turn restarts that, up to 15 times. For 0.2 s after it locks by itself, a hard drop is ignored. Settings has the wait before a held key repeats (DAS), the time between repeats (ARR) and the soft drop; 0 goes all the way at once.',
        )}
      />
    </>
  );
}
