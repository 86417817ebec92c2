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
  [1, 'garden', 5, 25, [4000, 6000], gems(RED, 18)],
  [2, 'octagon', 5, 25, [4000, 6000], gems(YELLOW, 20), gems(BLUE, 20)],
  [3, 'courtyard', 5, 25, [4000, 6000], score(3000)],
  [4, 'puddle', 5, 25, [4000, 6000], ICE],
  [5, 'heart', 5, 25, [4000, 6000], gems(RED, 28)],
  [6, 'stream', 5, 25, [4000, 6000], ICE],
  [7, 'well', 5, 25, [4000, 6000], gems(GREEN, 30), gems(PURPLE, 30)],
  [8, 'orchard', 5, 25, [4000, 6000], FRUIT],
  [9, 'bridge', 5, 25, [4000, 6000], ICE, score(3500)],
  [10, 'boat', 5, 25, [4000, 6000], FRUIT, gems(BLUE, 25)],

  [11, 'frost', 5, 25, [4000, 6000], ICE],
  [12, 'summit', 6, 25, [4000, 6000], gems(WHITE, 22)],
  [13, 'snowflake', 5, 25, [4000, 6000], ICE],
  [14, 'twinPeaks', 5, 25, [4000, 6000], FRUIT],
  [15, 'glacier', 5, 25, [4000, 6000], ICE],
  [16, 'snowman', 5, 25, [4000, 6000], score(5000)],
  [17, 'iceRing', 6, 25, [4000, 6000], ICE],
  [18, 'sledge', 5, 25, [4000, 6000], FRUIT, ICE],
  [19, 'pass', 6, 25, [4000, 6000], gems(WHITE, 22), gems(BLUE, 22)],
  [20, 'avalanche', 6, 25, [4000, 6000], ICE],

  [21, 'cargo', 5, 25, [4000, 6000], ICE],
  [22, 'pyramid', 5, 25, [4000, 6000], gems(YELLOW, 45)],
  [23, 'caravan', 5, 25, [4000, 6000], FRUIT],
  [24, 'rampart', 5, 25, [4000, 6000], ICE],
  [25, 'treasure', 6, 25, [4000, 6000], ICE],
  [26, 'hourglass', 5, 25, [4000, 6000], gems(RED, 28), gems(YELLOW, 28)],
  [27, 'oasis', 6, 25, [4000, 6000], ICE],
  [28, 'bazaar', 5, 25, [4000, 6000], score(5500)],
  [29, 'dunes', 5, 25, [4000, 6000], FRUIT],
  [30, 'fortress', 6, 25, [4000, 6000], ICE],

  [31, 'shoots', 5, 25, [4000, 6000], ICE],
  [32, 'fence', 5, 25, [4000, 6000], gems(GREEN, 45)],
  [33, 'trellis', 5, 25, [4000, 6000], FRUIT],
  [34, 'panda', 6, 25, [4000, 6000], ICE],
  [35, 'thicket', 6, 25, [4000, 6000], gems(GREEN, 25), gems(PURPLE, 25)],
  [36, 'grove', 5, 25, [4000, 6000], score(5000)],
  [37, 'nest', 5, 25, [4000, 6000], ICE],
  [38, 'swing', 5, 25, [4000, 6000], FRUIT, gems(RED, 35)],
  [39, 'steps', 5, 25, [4000, 6000], ICE],
  [40, 'hut', 6, 25, [4000, 6000], ICE, FRUIT],

  [41, 'bank', 5, 25, [4000, 6000], gems(BLUE, 45)],
  [42, 'lilyPad', 6, 25, [4000, 6000], ICE],
  [43, 'shallows', 5, 25, [4000, 6000], FRUIT],
  [44, 'corners', 6, 25, [4000, 6000], gems(PURPLE, 25), gems(WHITE, 25)],
  [45, 'lotus', 5, 25, [4000, 6000], ICE],
  [46, 'carp', 5, 25, [4000, 6000], score(3500)],
  [47, 'jetty', 5, 25, [4000, 6000], ICE],
  [48, 'reeds', 5, 25, [4000, 6000], FRUIT, gems(GREEN, 30)],
  [49, 'ripples', 6, 25, [4000, 6000], ICE],
  [50, 'marsh', 5, 25, [4000, 6000], ICE, gems(BLUE, 40)],

  [51, 'lantern', 6, 25, [4000, 6000], ICE],
  [52, 'dumplings', 5, 25, [4000, 6000], FRUIT],
  [53, 'knot', 5, 25, [4000, 6000], ICE, gems(RED, 38)],
  [54, 'fireworks', 6, 25, [4000, 6000], score(3500)],
  [55, 'butterfly', 6, 25, [4000, 6000], ICE],
  [56, 'riddles', 6, 25, [4000, 6000], gems(RED, 26), gems(YELLOW, 26)],
  [57, 'drum', 6, 25, [4000, 6000], FRUIT, ICE],
  [58, 'pagoda', 6, 25, [4000, 6000], ICE],
  [59, 'lion', 5, 25, [4000, 6000], FRUIT, gems(YELLOW, 35)],
  [60, 'fullMoon', 5, 25, [4000, 6000], ICE, FRUIT],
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
