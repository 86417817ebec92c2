import ANIMALS from '../../../../assets/pictures/animals.pictures';
import PICTURES from '../../../../assets/pictures/versus.pictures';
import { type Item, itemOfKind, ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import type { LineUp } from '../../../../src-core/games/link/versus/options.ts';
import { ROSTER } from '../../../../src-core/games/link/versus/roster.ts';
import type { State as Play } from '../../../../src-core/games/link/state.ts';
import { phrase } from '../../../../src-core/text.ts';
import { fillRounded, gradientDown, strokeRounded } from '../../../board/art.ts';
import { boxAround } from '../../../board/geometry.ts';
import { paintPicture } from '../../../board/pictures.ts';
import type { Picture } from '../../../ui/picture.ts';
import { type Face, facesFor } from '../faces.ts';

export { PICTURES };

export const ITEM_PICTURES: Readonly<Record<Item, Picture>> = {
  compass: PICTURES.compass,
  reshuffle: PICTURES['counterclockwise-arrows-button'],
  bomb: PICTURES.bomb,
  alarm: PICTURES['alarm-clock'],
  freeze: PICTURES.ice,
  blindfold: PICTURES['see-no-evil-monkey'],
  mirror: PICTURES.mirror,
  obstacles: PICTURES.construction,
};

/** By seat. */
const PEOPLE = [
  'smiling-face-with-sunglasses',
  'star-struck',
  'cowboy-hat-face',
  'nerd-face',
  'partying-face',
  'smiling-face-with-halo',
];

export function portraitOf({ players }: LineUp, seat: number): Picture {
  const { rival } = players[seat];
  return rival === undefined ? PICTURES[PEOPLE[seat]] : ANIMALS[ROSTER[rival].face];
}

export const TEAMS = [
  { name: phrase('红队', 'Red'), mark: '▲' },
  { name: phrase('蓝队', 'Blue'), mark: '●' },
];

/** An item stands in a gilt frame, which no picture has. */
export const itemFace = (item: Item): Face => ({
  key: `item ${item}`,
  name: phrase(`道具：${ITEMS[item].name.zh}`, `Item: ${ITEMS[item].name.en}`),
  paint(brush, centre, size) {
    const box = boxAround([centre], size * 0.57);
    fillRounded(brush, box, size * 0.16, gradientDown(brush, box, '#fff3b8', '#ffc23d'));
    strokeRounded(brush, box, size * 0.16, '#c77700', Math.max(1, size * 0.06));
    paintPicture(brush, ITEM_PICTURES[item], centre, size * 0.92);
  },
});

export function facesWithItems(play: Play): (kind: number) => Face {
  const faceOf = facesFor(play);
  return (kind) => {
    const item = itemOfKind(kind);
    return item ? itemFace(item) : faceOf(kind);
  };
}
