import { blocks } from '../../../src-core/games/blocks/game.ts';
import { shapeOf } from '../../../src-core/games/blocks/pieces.ts';
import { shade } from '../../board/art.ts';
import type { Picture } from '../../ui/picture.ts';
import { COLOURS } from './block-art.ts';

/** The top `height` of each block of a T. */
const bands = (height: number) =>
  shapeOf('T')
    .map(([x, y]) => `M${0.5 + 10.6 * x} ${27 - 10.6 * y}h9.8v${height}h-9.8z`)
    .join('');

export const ICON: Picture = {
  name: blocks.name,
  layers: [
    [shade(COLOURS.T, -0.3), bands(9.8)],
    [COLOURS.T, bands(8.2)],
    [shade(COLOURS.T, 0.45), bands(1.5)],
  ],
};
