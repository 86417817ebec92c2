import { numberOf, STAGE_IDS } from '../../../src-core/games/snake/map.ts';
import type { Options } from '../../../src-core/games/snake/options.ts';
import { phrase } from '../../../src-core/text.ts';
import { chapterAt, type Chapters } from '../../play/levels.ts';
import { look, type Place } from '../../theme.ts';

export const CHAPTERS: Chapters = [
  { place: 'bamboo', name: phrase('竹林小径', 'Bamboo Trail') },
  { place: 'pond', name: phrase('荷塘迷踪', 'Lotus Maze') },
  { place: 'desert', name: phrase('大漠追逐', 'Desert Chase') },
  { place: 'moon', name: phrase('月宫夜游', 'Moonlit Palace') },
];

/** Only the Adventure has places. */
export const placeOf = ({ stage }: Options): Place | undefined =>
  stage && chapterAt(CHAPTERS, STAGE_IDS.length, Math.max(1, numberOf(stage.id))).place;

/** The two colours of the squares, and that of the bricks. */
export type Ground = readonly [square: string, other: string, brick: string];
type Grounds = Readonly<Record<'dark' | 'light', Ground>>;

const PLAIN: Grounds = { dark: ['#112a5b', '#153269', '#5479c4'], light: ['#d3e2f7', '#dfeafa', '#7c9ddb'] };
const GROUNDS: Partial<Record<Place, Grounds>> = {
  bamboo: { dark: ['#0c302e', '#103a37', '#b08a52'], light: ['#dcefd2', '#e8f5df', '#a9803f'] },
  pond: { dark: ['#1d2056', '#242864', '#7f86d6'], light: ['#d5edf0', '#e2f4f5', '#4f93a8'] },
  desert: { dark: ['#33261d', '#3d2e23', '#d08a55'], light: ['#f7e6c0', '#fbefd3', '#c47a45'] },
  moon: { dark: ['#241a4a', '#2c2157', '#a48fdc'], light: ['#e5def7', '#eee9fb', '#8a72c9'] },
};

export function groundOf(options: Options): Ground {
  const place = placeOf(options);
  return ((place && GROUNDS[place]) ?? PLAIN)[look.palette.name === 'dark' ? 'dark' : 'light'];
}
