import { BOARDS } from './boards.ts';
import type { Goal, Level } from './level.ts';

const [RED, YELLOW, GREEN, BLUE, PURPLE, WHITE] = [1, 2, 3, 4, 5, 6];
const ICE: Goal = { type: 'ice' };
const FRUIT: Goal = { type: 'fruit' };
const score = (count: number): Goal => ({ type: 'score', count });
const gems = (kind: number, count: number): Goal => ({ type: 'gems', kind, count });

type Row = [id: number, keyof typeof BOARDS, kinds: number, swaps: number, Level['stars'], ...Goal[]];

/** In the order of the map, ten to a chapter. The swaps and the stars come from tests/bench/tune-match3.ts. */
const ROWS: readonly Row[] = [
  [1, 'garden', 5, 18, [3900, 5000], gems(RED, 18)],
  [2, 'octagon', 5, 18, [3400, 5500], gems(YELLOW, 20), gems(BLUE, 20)],
  [3, 'courtyard', 5, 21, [5500, 7000], score(3000)],
  [4, 'puddle', 5, 14, [3700, 5000], ICE],
  [5, 'heart', 5, 21, [3400, 5600], gems(RED, 28)],
  [6, 'stream', 5, 20, [5500, 7200], ICE],
  [7, 'well', 5, 21, [5000, 6900], gems(GREEN, 30), gems(PURPLE, 30)],
  [8, 'orchard', 5, 22, [5900, 7100], FRUIT],
  [9, 'bridge', 5, 23, [6100, 7500], ICE, score(3500)],
  [10, 'boat', 5, 23, [5900, 7400], FRUIT, gems(BLUE, 25)],

  [11, 'frost', 5, 19, [7100, 8900], ICE],
  [12, 'summit', 6, 27, [4000, 5200], gems(WHITE, 22)],
  [13, 'snowflake', 5, 18, [7600, 10800], ICE],
  [14, 'twinPeaks', 5, 22, [5600, 7400], FRUIT],
  [15, 'glacier', 5, 17, [5800, 7200], ICE],
  [16, 'snowman', 5, 29, [6700, 8900], score(5000)],
  [17, 'iceRing', 6, 24, [5500, 6700], ICE],
  [18, 'sledge', 5, 19, [6100, 7800], FRUIT, ICE],
  [19, 'pass', 6, 23, [3700, 5500], gems(WHITE, 22), gems(BLUE, 22)],
  [20, 'avalanche', 6, 30, [5800, 7500], ICE],

  [21, 'cargo', 5, 20, [6000, 7700], ICE],
  [22, 'pyramid', 5, 21, [6600, 8300], gems(YELLOW, 45)],
  [23, 'caravan', 5, 18, [6900, 8600], FRUIT],
  [24, 'rampart', 5, 20, [5700, 8000], ICE],
  [25, 'treasure', 6, 18, [4200, 5100], ICE],
  [26, 'hourglass', 5, 19, [4300, 5900], gems(RED, 28), gems(YELLOW, 28)],
  [27, 'oasis', 6, 23, [5200, 7000], ICE],
  [28, 'bazaar', 5, 21, [7400, 9200], score(5500)],
  [29, 'dunes', 5, 22, [7500, 9000], FRUIT],
  [30, 'fortress', 6, 26, [5300, 7600], ICE],

  [31, 'shoots', 5, 16, [4600, 6200], ICE],
  [32, 'fence', 5, 19, [6100, 8400], gems(GREEN, 45)],
  [33, 'trellis', 5, 18, [6200, 8700], FRUIT],
  [34, 'panda', 6, 20, [3800, 5100], ICE],
  [35, 'thicket', 6, 20, [3700, 5800], gems(GREEN, 25), gems(PURPLE, 25)],
  [36, 'grove', 5, 26, [6300, 8600], score(5000)],
  [37, 'nest', 5, 20, [6700, 9000], ICE],
  [38, 'swing', 5, 22, [7500, 9700], FRUIT, gems(RED, 35)],
  [39, 'steps', 5, 17, [5900, 7500], ICE],
  [40, 'hut', 6, 26, [5300, 7200], ICE, FRUIT],

  [41, 'bank', 5, 19, [5400, 7400], gems(BLUE, 45)],
  [42, 'lilyPad', 6, 22, [5400, 6300], ICE],
  [43, 'shallows', 5, 18, [7000, 8100], FRUIT],
  [44, 'corners', 6, 21, [3900, 5100], gems(PURPLE, 25), gems(WHITE, 25)],
  [45, 'lotus', 5, 18, [5200, 7100], ICE],
  [46, 'carp', 5, 19, [4600, 5800], score(3500)],
  [47, 'jetty', 5, 17, [6400, 8200], ICE],
  [48, 'reeds', 5, 21, [6900, 9800], FRUIT, gems(GREEN, 30)],
  [49, 'ripples', 6, 28, [6200, 8100], ICE],
  [50, 'marsh', 5, 16, [6100, 8600], ICE, gems(BLUE, 40)],

  [51, 'lantern', 6, 32, [6400, 8000], ICE],
  [52, 'dumplings', 5, 18, [5400, 8200], FRUIT],
  [53, 'knot', 5, 19, [4300, 6100], ICE, gems(RED, 38)],
  [54, 'fireworks', 6, 20, [4400, 5700], score(3500)],
  [55, 'butterfly', 6, 26, [4200, 5700], ICE],
  [56, 'riddles', 6, 23, [4200, 5500], gems(RED, 26), gems(YELLOW, 26)],
  [57, 'drum', 6, 28, [5300, 7700], FRUIT, ICE],
  [58, 'pagoda', 6, 24, [4800, 6200], ICE],
  [59, 'lion', 5, 21, [7800, 9700], FRUIT, gems(YELLOW, 35)],
  [60, 'fullMoon', 5, 22, [8500, 11500], ICE, FRUIT],
];

export const LEVELS: readonly Level[] = ROWS.map(([id, board, kinds, swaps, stars, ...goals]) => ({
  id,
  board: BOARDS[board],
  kinds,
  swaps,
  goals,
  stars,
}));

export const LEVEL_IDS = LEVELS.map(({ id }) => id);

/** From 1, as on the map. */
export const numberOf = ({ id }: Level) => LEVEL_IDS.indexOf(id) + 1;
