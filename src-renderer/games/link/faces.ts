import ANIMALS from '../../../assets/pictures/animals.pictures';
import MIXED from '../../../assets/pictures/mixed.pictures';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { Random } from '../../../src-core/random.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import type { Point } from '../../board/geometry.ts';
import { paintText } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import type { Picture } from '../../ui/picture.ts';
import type { Brush } from '../../board/sprites.ts';
import { setting } from '../../profile.ts';
import { look } from '../../theme.ts';
import { MAHJONG } from './mahjong.ts';

/** What is printed on a tile. Its English name is unique within its set. */
export interface Face {
  readonly name: Phrase;
  paint(brush: Brush, centre: Point, size: number): void;
}

const pictureFace = (picture: Picture): Face => ({
  name: picture.name,
  paint: (brush, centre, size) => paintPicture(brush, picture, centre, size),
});

function numberFace(kind: number): Face {
  const text = String(kind);
  return {
    name: phrase(text, text),
    paint: (brush, centre, size) =>
      paintText(brush, text, centre, {
        size: size * Math.min(0.8, 1.7 / text.length),
        colour: look.palette.ink,
      }),
  };
}

const SETS = {
  mixed: Object.values(MIXED).map(pictureFace),
  animals: Object.values(ANIMALS).map(pictureFace),
  mahjong: MAHJONG,
};

export const chosenFaces = () => SETS[setting(LINK_SETTINGS.pictures)];

/** Each deal draws its own faces from the set. A board from a file takes them in order. */
export function facesFor({ options, seed, round }: State): (kind: number) => Face {
  const faces = options.board ? chosenFaces() : Random.fromSeed(seed ^ round).shuffle([...chosenFaces()]);
  return (kind) => faces.at(kind - 1) ?? numberFace(kind);
}
