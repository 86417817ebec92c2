import ANIMALS from '../../../assets/pictures/animals.pictures';
import MIXED from '../../../assets/pictures/mixed.pictures';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { Random } from '../../../src-core/random.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { fillRounded } from '../../board/art.ts';
import { boxAround, type Point } from '../../board/geometry.ts';
import { paintText } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import type { Brush } from '../../board/sprites.ts';
import { setting } from '../../profile.ts';
import { look } from '../../theme.ts';
import type { Picture } from '../../ui/picture.ts';
import { MAHJONG } from './mahjong.ts';
import { useOwnPictures } from './own-pictures.ts';

/** What is printed on a tile. */
export interface Face {
  /** No two faces that look different share it. */
  readonly key: string;
  readonly name: Phrase;
  /** A `small` face, whose details could not be made out, gets other means to be told by. */
  paint(brush: Brush, centre: Point, size: number, small: boolean): void;
}

/** Grounds for small animals. Those of like colours or shapes stand at different places in this cycle. */
const GROUNDS = ['#8fe08a', '#ffb3c7', '#8fd0ff', '#c9b0ff', '#ffe066', '#ff9d7a', '#6fe0d0'];

const pictureFace = (picture: Picture, ground?: string): Face => ({
  key: `${picture.name.en} ${ground}`,
  name: picture.name,
  paint(brush, centre, size, small) {
    if (small && ground) fillRounded(brush, boxAround([centre], size * 0.58), size * 0.16, ground);
    paintPicture(brush, picture, centre, small ? size * 1.12 : size);
  },
});

function numberFace(kind: number): Face {
  const text = String(kind);
  return {
    key: text,
    name: phrase(text, text),
    paint: (brush, centre, size) =>
      paintText(brush, text, centre, {
        size: size * Math.min(0.8, 1.7 / text.length),
        colour: look.palette.ink,
      }),
  };
}

export const ownFaces = () =>
  useOwnPictures.getState().pictures.map(({ id, image }, index): Face => ({
    key: id,
    name: phrase(`图片 ${index + 1}`, `Picture ${index + 1}`),
    paint(brush, centre, size) {
      const { x, y, width, height } = boxAround([centre], size * 0.55);
      brush.beginPath();
      brush.roundRect(x, y, width, height, size * 0.13);
      brush.clip();
      brush.imageSmoothingQuality = 'high';
      brush.drawImage(image, x, y, width, height);
    },
  }));

const SETS = {
  mixed: Object.values(MIXED).map((picture) => pictureFace(picture)),
  animals: Object.values(ANIMALS).map((picture, index) =>
    pictureFace(picture, GROUNDS[index % GROUNDS.length]),
  ),
  mahjong: MAHJONG,
};

/** The player's own pictures come first, and built-in ones make up the rest. */
export function facesOf(set = setting(LINK_SETTINGS.pictures), order = (faces: Face[]) => faces): Face[] {
  return set === 'own' ? [...order(ownFaces()), ...order([...SETS.mixed])] : order([...SETS[set]]);
}

/** Each deal draws its own faces from the set. A board from a file takes them in order, as far as they go. */
export function facesFor({ options, seed, round }: State): (kind: number) => Face {
  const random = Random.fromSeed(seed ^ round);
  const faces = facesOf(
    options.goal === 'rescue' ? 'animals' : undefined,
    options.board
      ? undefined
      : (all) => random.shuffle(all.filter(({ name }) => options.goal !== 'gather' || name.en !== 'Star')),
  );
  const kinds = [...new Set(options.board?.cells.filter((kind) => kind > 0))].toSorted((a, b) => a - b);
  const renumbered = kinds.some((kind) => kind > faces.length);
  return (kind) => faces.at(renumbered ? kinds.indexOf(kind) : kind - 1) ?? numberFace(kind);
}
