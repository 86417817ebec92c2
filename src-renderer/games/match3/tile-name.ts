import type { Power, Thing, Tile } from '../../../src-core/games/match3/tiles.ts';
import { joined, type Phrase, phrase } from '../../../src-core/text.ts';
import { WORDS } from '../../ui/words.ts';
import { gemOf } from './gems.ts';
import { LESSONS } from './lessons.ts';

const POWER_NAMES: Record<Power, Phrase> = {
  row: phrase('横向条纹', 'row stripes'),
  column: phrase('纵向条纹', 'column stripes'),
  bomb: phrase('炸弹', 'bomb'),
  rainbow: phrase('彩虹', 'rainbow'),
};

function thingName(thing: Thing): Phrase {
  if (thing === 'hole') return phrase('缺口', 'Hole');
  return thing === 'gap' ? WORDS.empty : LESSONS[thing].name;
}

/** What a screen reader calls a cell. */
export const tileName = ({ kind, power, thing }: Tile, ice: number, hinted: boolean): Phrase =>
  joined(
    ...[
      kind > 0 && gemOf(kind).name,
      power && POWER_NAMES[power],
      thing && thingName(thing),
      ice > 0 && LESSONS[ice > 1 ? 'thickIce' : 'ice'].name,
      hinted && WORDS.hinted,
    ].filter((part) => part !== false && part !== undefined),
  );
