import { blocks } from '../../../src-core/games/blocks/game.ts';
import { cellsOf, type Piece } from '../../../src-core/games/blocks/pieces.ts';
import { shade } from '../../board/art.ts';
import type { Picture } from '../../board/pictures.ts';
import { COLOURS } from './block-art.ts';

const CELL = 9.5;

/** A piece on a field of three by three. */
function layersOf(piece: Piece): Picture['layers'] {
  const squares = (height: number) =>
    cellsOf(piece)
      .map(([x, y]) => `M${2 + x * CELL} ${2 + (2 - y) * CELL}h8.8v${height}h-8.8z`)
      .join('');
  const colour = COLOURS[piece.kind];
  return [
    [shade(colour, -0.3), squares(8.8)],
    [colour, squares(7.4)],
    [shade(colour, 0.45), squares(1.4)],
  ];
}

export const ICON: Picture = {
  name: blocks.name,
  layers: [
    ...layersOf({ kind: 'J', facing: 0, x: 0, y: -1 }),
    ...layersOf({ kind: 'O', facing: 0, x: 1, y: 1 }),
  ],
};
