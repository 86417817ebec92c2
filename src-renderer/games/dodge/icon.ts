import { dodge } from '../../../src-core/games/dodge/game.ts';
import { HUES } from '../../theme.ts';
import type { Picture } from '../../ui/picture.ts';

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const tile = (x: number, y: number, width: number, height: number) =>
  `M${x + 2} ${y}h${width - 4}q2 0 2 2v${height - 4}q0 2-2 2h${4 - width}q-2 0-2-2v${4 - height}q0-2 2-2z`;
const ball = (colour: string, x: number, y: number, r: number): Picture['layers'] => [
  [colour, disc(x, y, r)],
  ['#ffffffb0', disc(x - r * 0.33, y - r * 0.36, r * 0.27)],
];

export const ICON: Picture = {
  name: dodge.name,
  layers: [
    ['#b39a5e', tile(2, 12, 18, 18)],
    ['#fff6dc', tile(2.8, 12.8, 16.4, 14.8)],
    ['#1b2b50', disc(8.6, 18.6, 1.5) + disc(15, 18.6, 1.5) + disc(11.8, 23.2, 1.4)],
    ...ball(HUES.red, 24.6, 7.4, 5.6),
    ...ball(HUES.cyan, 26.4, 23, 4),
    ...ball(HUES.yellow, 9, 5.6, 3.6),
  ],
};
