import { type Item, ITEM_IDS, ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import { phrase } from '../../../../src-core/text.ts';
import { type Area, CellGrid } from '../../../board/geometry.ts';
import type { Pen } from '../../../board/pen.ts';
import { Rule } from '../../../board/Rule.tsx';
import { PathRules } from '../Rules.tsx';
import { TILE_ASPECT, tileSprite } from '../tile-art.ts';
import { itemFace } from './art.ts';

const tile = (item: Item) => (pen: Pen, area: Area) => {
  const grid = new CellGrid(area, { columns: 1, rows: 1 }, { aspect: TILE_ASPECT, margin: 0.15, largest: 1 });
  pen.sprite(tileSprite(grid, itemFace(item), 'plain'), grid.centre(0));
};

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('谁先消完谁赢', 'The first to clear wins')}
        text={phrase(
          '大家同一盘牌，各消各的；分队时一人消完，全队获胜。30 秒不消一对就出局。其余的人按剩下的牌数排名。没得消了会自动重排。',
          'Everyone has a copy of one deal. In teams, one cleared board wins for all. Thirty seconds without a pair puts you out. The rest are placed by the tiles that they have left. A dead end is reshuffled for free.',
        )}
      />
      <Rule
        title={phrase('道具', 'Items')}
        text={phrase(
          '消掉金框的牌就得到上面的道具，每种最多 3 个；连击还送指南针和重列。点道具或按数字键使用。后四种扔给领先的对手，点谁的小棋盘就改扔谁。',
          'Clear a pair in a gilt frame to gain its item, up to three of each; combos earn compasses and reshuffles. Click an item or press its number. The last four are thrown at the leading opponent, or at the one whose small board you clicked.',
        )}
      />
      <div className="rules rule wide obstacles">
        {ITEM_IDS.map((item) => (
          <Rule key={item} title={ITEMS[item].name} text={ITEMS[item].text} draw={tile(item)} />
        ))}
      </div>
      <PathRules />
    </>
  );
}
