import type { Power, Tile } from '../../../src-core/games/match3/tiles.ts';
import { joined, type Phrase, phrase } from '../../../src-core/text.ts';
import { WORDS } from '../../ui/words.ts';
import { gemOf } from './gems.ts';

const POWER_NAMES: Record<Power, Phrase> = {
  row: phrase('横向条纹', 'row stripes'),
  column: phrase('纵向条纹', 'column stripes'),
  bomb: phrase('炸弹', 'bomb'),
  rainbow: phrase('彩虹', 'rainbow'),
};

/** What a screen reader calls a tile. */
export const tileName = ({ kind, power }: Tile, hinted: boolean): Phrase =>
  joined(gemOf(kind).name, ...(power ? [POWER_NAMES[power]] : []), ...(hinted ? [WORDS.hinted] : []));
