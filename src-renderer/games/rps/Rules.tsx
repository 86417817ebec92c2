import { type Hand, HANDS, victimOf } from '../../../src-core/games/rps/hands.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Rule } from '../../board/Rule.tsx';
import { armSprite, raysSprite, RIVAL_LOOKS, YOUR_COLOUR } from './art.ts';
import { REASONS } from './words.ts';

const example =
  (hand: Hand) =>
  (pen: Pen, { width, height }: Area) => {
    const size = Math.round(Math.min(width * 0.33, height * 0.7));
    const at = (offset: number) => ({ x: width / 2 + offset * size, y: height / 2 });
    pen.sprite(raysSprite(Math.round(size * 0.8)), at(-0.6));
    pen.sprite(armSprite(hand, size, YOUR_COLOUR, 1), at(-0.98));
    pen.sprite(armSprite(victimOf(hand), size, RIVAL_LOOKS.mind.colour, -1), at(0.98));
  };

export function Rules() {
  return (
    <>
      {HANDS.map((hand) => (
        <Rule key={hand} title={REASONS[hand]} draw={example(hand)} />
      ))}
      <Rule
        title={phrase('出手', 'Throwing')}
        text={phrase(
          '点一张牌，或按对应的键。每一手有 10 秒，超时这轮算输。出得一样是平手，不算胜负，也不计入胜率。',
          'Click a card, or press its key, within 10 seconds, or the round is lost. Equal hands draw, which counts neither in the match nor in the win rate.',
        )}
      />
      <Rule
        title={phrase('赛制', 'Matches')}
        text={phrase(
          '三局两胜、九局五胜，先赢够的获胜，中途结算就是认输。无尽模式随时可以结算。排行榜比的是净胜轮数。',
          'Best of 3 goes to the first with two wins, and Best of 9 to the first with five; to finish early is to give up. Endless lasts until you finish it. High scores go by your lead.',
        )}
      />
      <Rule
        title={phrase('对手', 'Rivals')}
        text={phrase(
          '随心猴全凭手气，憨憨熊有个小习惯，读心狐会琢磨你的路数。它们都是先想好，再等你出，从不偷看。',
          'Dicey Monkey throws at random, Steady Bear has a habit, and Mind Reader studies yours. Each chooses before you throw, and none can peek.',
        )}
      />
    </>
  );
}
