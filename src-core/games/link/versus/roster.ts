import { phrase } from '../../../text.ts';

/** From the weakest. `pairMs` is the mean time for a pair, and `rating` what the player's rating is measured against. */
export const STRENGTHS = [
  { name: phrase('悠闲', 'Leisurely'), pairMs: 5000, rating: 600 },
  { name: phrase('熟练', 'Steady'), pairMs: 3350, rating: 900 },
  { name: phrase('敏捷', 'Quick'), pairMs: 2250, rating: 1200 },
  { name: phrase('凌厉', 'Sharp'), pairMs: 1500, rating: 1500 },
  { name: phrase('神速', 'Lightning'), pairMs: 1000, rating: 1800 },
];
export const RIVALS_PER_STRENGTH = 5;

/** Each rival's face, as the animals' pictures name it, and its name. Its place here is stored, and gives its strength. */
export const ROSTER = (
  [
    ['snail', '蜗慢慢', 'Dawdle'],
    ['turtle', '龟爷爷', 'Plod'],
    ['koala', '困困', 'Snooze'],
    ['ewe', '绵绵', 'Woolly'],
    ['baby-chick', '叽叽', 'Peep'],
    ['pig-face', '嘟嘟', 'Truffle'],
    ['duck', '嘎嘎', 'Waddle'],
    ['frog', '呱呱', 'Ribbit'],
    ['cow-face', '阿牛', 'Clover'],
    ['penguin', '摇摇', 'Flipper'],
    ['panda', '滚滚', 'Dumpling'],
    ['rabbit-face', '蹦蹦', 'Hopper'],
    ['dog-face', '旺财', 'Biscuit'],
    ['hedgehog', '刺球', 'Prickle'],
    ['parrot', '巧嘴', 'Echo'],
    ['monkey-face', '猴精', 'Mischief'],
    ['fox', '狐灵灵', 'Ember'],
    ['black-cat', '夜影', 'Shadow'],
    ['horse-face', '追风', 'Gallop'],
    ['octopus', '八只手', 'Eight Arms'],
    ['tiger-face', '虎大王', 'Stripes'],
    ['owl', '千里眼', 'Farsight'],
    ['unicorn', '流星', 'Comet'],
    ['peacock', '金翎', 'Plume'],
    ['sauropod', '龙老大', 'Thunder'],
  ] as const
).map(([face, zh, en]) => ({ face, name: phrase(zh, en) }));

/** From 0. */
export const strengthOf = (rival: number) => Math.floor(rival / RIVALS_PER_STRENGTH);

/** A rival of some strength that is not `taken`. Each `turn` prefers another. */
export function freeRival(strength: number, taken: readonly (number | undefined)[], turn = 0): number {
  const all = Array.from(
    { length: RIVALS_PER_STRENGTH },
    (_, index) => strength * RIVALS_PER_STRENGTH + ((index + turn) % RIVALS_PER_STRENGTH),
  );
  return all.find((rival) => !taken.includes(rival)) ?? all[0];
}
