import { POINTS_PER_SWAP_LEFT } from '../../../src-core/games/match3/finale.ts';
import { phrase } from '../../../src-core/text.ts';
import { Rule } from '../../board/Rule.tsx';
import { example } from './example.ts';
import { LESSONS } from './lessons.ts';

export function LevelRules() {
  return (
    <>
      <Rule
        title={phrase('闯关', 'Levels')}
        text={phrase(
          `步数用完前完成目标就过关。剩下的每一步值 ${POINTS_PER_SWAP_LEFT} 分，还会变成条纹宝石引爆。分越高，星越多。`,
          `Meet the goals before your swaps run out. Each one left scores ${POINTS_PER_SWAP_LEFT}, and goes off as a striped gem. Points earn stars.`,
        )}
        draw={example('1- 2| 3-/★ ★ ★')}
      />
      <Rule
        title={LESSONS.ice.name}
        text={phrase(
          '消掉冰上的宝石，冰就碎一层。带白框的有两层。',
          'Clear the gem on it to break a layer. Ice with a white frame has two.',
        )}
        draw={example('12 → 11 → 1')}
      />
      <Rule
        title={LESSONS.fruit.name}
        text={phrase(
          '让它落到一列的最底下。它炸不掉，但能和宝石交换，只要那颗宝石连得成线。',
          'Bring it to the foot of a column. No blast harms it. It swaps with any gem that then lines up.',
        )}
        draw={example('. f ./4 4 4/. ↓ .')}
      />
      <Rule
        title={LESSONS.crate.name}
        text={phrase(
          '在旁边消除，或者直接炸它。箍了铁的要砸两下。宝石会斜着滑到它下面。',
          'Match beside it, or blast it. Iron bands take one blow more. Gems slide in under it diagonally.',
        )}
        draw={example('c . x/5 5 5')}
      />
      <Rule
        title={LESSONS.vine.name}
        text={phrase(
          '被缠住的宝石不能换，也不会掉。把它连成一线或者炸到，藤蔓就松开。',
          'Its gem can neither be swapped nor fall. Line the gem up, or blast it, to set it free.',
        )}
        draw={example('2 2v 2 → 2')}
      />
      <Rule
        title={LESSONS.moss.name}
        text={phrase(
          '在旁边消除就能清掉。哪一步没消到苔藓，它就吞掉旁边的一颗宝石。',
          'Match beside it to clear it. After a swap that clears none, it grows over a gem.',
        )}
        draw={example('m 6 → m m')}
      />
    </>
  );
}
