import { maze } from '../../../src-core/games/maze/game.ts';
import type { Picture } from '../../ui/picture.ts';

export const ICON: Picture = {
  name: maze.name,
  layers: [
    ['#27355f', 'M5 1h22q4 0 4 4v22q0 4-4 4H5q-4 0-4-4V5q0-4 4-4z'],
    [
      '#ecdcb8',
      'M4 4h24v24H13v-2.4h12.6V6.4H6.4v19.2H8V28H4zM9.5 9.5h8v2.4h-5.6v8.2h8.2V6.4h2.4v16.1h-7V26h-2.4v-3.5H9.5z',
    ],
    ['#ffc94d', 'M16 12.6q3 3 2.6 4.6a2.7 2.7 0 0 1-5.2 0q-.4-1.6 2.6-4.6z'],
  ],
};
