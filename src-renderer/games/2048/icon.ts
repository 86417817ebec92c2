import { game2048 } from '../../../src-core/games/2048/game.ts';
import { shade } from '../../board/art.ts';
import { HUES, look } from '../../theme.ts';
import type { Picture } from '../../ui/picture.ts';

const SIDE = 14;

const slab = (x: number, y: number, height: number) =>
  `M${x + 3} ${y}h${SIDE - 6}q3 0 3 3v${height - 6}q0 3-3 3h${6 - SIDE}q-3 0-3-3v${6 - height}q0-3 3-3z`;

/** Each digit is 6 wide and 8 high, and is drawn from its top left corner. */
const TILES = [
  [HUES.yellow, 'm.2 0h3.8q2 0 2 2v.8q0 2-2 2h-2.2v1.6h4.2v1.6h-6v-2.8q0-2 2-2h2.2v-1.6h-4z'],
  [HUES.orange, 'm2 0h2q2 0 2 2v4q0 2-2 2h-2q-2 0-2-2v-4q0-2 2-2zm-.2 1.6v4.8h2.4v-4.8z'],
  [HUES.cyan, 'h1.8v4h2v-4h1.8v4h.7v1.6h-.7v2.4h-1.8v-2.4h-3.8z'],
  [
    HUES.green,
    'm2 0h2q2 0 2 2q0 1.5-.7 2q.7 .5 .7 2q0 2-2 2h-2q-2 0-2-2q0-1.5 .7-2q-.7-.5-.7-2q0-2 2-2zm-.2 1.6v1.6h2.4v-1.6zm0 3.2v1.6h2.4v-1.6z',
  ],
];

/** Four tiles that spell the name. */
export const ICON: Picture = {
  name: game2048.name,
  layers: TILES.flatMap(([colour, digit], index): Picture['layers'] => {
    const [x, y] = [index % 2, index >> 1].map((place) => 1.4 + place * (SIDE + 1.2));
    return [
      [shade(colour, -0.3), slab(x, y, SIDE)],
      [colour, slab(x, y, SIDE - 1.4)],
      [look.palette.ink, `M${x + 4} ${y + 2.3}${digit}`, 'evenodd'],
    ];
  }),
};
