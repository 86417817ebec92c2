import { phrase } from '../../../src-core/text.ts';
import { Rule } from '../../board/Rule.tsx';
import { example } from './example.ts';
import { LevelRules } from './LevelRules.tsx';

export function SpecialGems() {
  return (
    <>
      <Rule
        title={phrase('四个：条纹', 'Four: stripes')}
        text={phrase(
          '留下一颗条纹宝石。它被消除时，顺着条纹清掉一整行或一整列。',
          'They leave a striped gem. When it goes, so does its whole row or column.',
        )}
        draw={example('3 3 3 3 → 3-')}
      />
      <Rule
        title={phrase('L 形或 T 形：炸弹', 'An L or a T: a bomb')}
        text={phrase('留下一颗炸弹，能炸掉周围 3×3 的宝石。', 'They leave a bomb, which blasts 3 by 3.')}
        draw={example('4 . . . ./4 . . → 4*/4 4 4 . .')}
      />
      <Rule
        title={phrase('五个：彩虹', 'Five: a rainbow')}
        text={phrase(
          '彩虹和哪颗宝石交换，就清掉哪一种；被连成一线或被炸到时，清掉它中心的那一种。',
          'Swap it with any gem to clear that kind. Lined up or blasted, it clears the kind at its centre.',
        )}
        draw={example('5 5 5 5 5/. . ↓ . ./. . 5@ . .')}
      />
    </>
  );
}

export function Rules() {
  return (
    <>
      <Rule
        title={phrase('三个连成一线', 'Line up three')}
        text={phrase(
          '点击或拖动，交换相邻的两颗宝石。横竖连成三个就消除，连不成则退回。',
          'Click or drag to swap two neighbours. Three in a line go; if none line up, they slide back.',
        )}
        draw={example('1 1 4 1/. . ↓ ./1 1 1 4')}
      />
      <SpecialGems />
      <Rule
        title={phrase('两两交换', 'Swap two specials')}
        text={phrase(
          '两颗条纹清掉十字；条纹加炸弹，三行三列；两颗炸弹，5×5。',
          'Two striped gems clear a cross; stripes and a bomb, three rows and columns; two bombs, 5 by 5.',
        )}
        draw={example('1- + 3|/2| + 4*/5* + 1*')}
      />
      <Rule
        title={phrase('彩虹的组合', 'Rainbow pairs')}
        text={phrase(
          '彩虹加条纹或炸弹，同种宝石全部变成它并引爆；两颗彩虹清空棋盘。',
          'With stripes or a bomb, that whole kind turns special and goes off. Two rainbows clear the board.',
        )}
        draw={example('2@ + 1-/3@ + 4*/5@ + 6@')}
      />
      <LevelRules />
      <Rule
        title={phrase('连锁与得分', 'Cascades and points')}
        text={phrase(
          '每颗宝石 10 分，造出特殊宝石另有奖励。落下的宝石再连成线就是连锁：第二次消除得分 ×2，第三次 ×3，依此类推。限步和限时结束时，剩下的特殊宝石会全部引爆。宝石还在下落时就可以继续交换。用键盘时，先选中一颗，再按方向键。',
          'A gem is worth 10 points, and making a special one earns more. When falling gems line up again, the second clear counts double, the third triple, and so on. Moves and Timed end by setting off the special gems that are left. You may swap while gems still fall. On the keyboard, choose a gem and then press a direction.',
        )}
      />
    </>
  );
}
