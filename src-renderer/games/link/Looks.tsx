import { ImagePlus, Lock, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { MAX_OWN_PICTURES } from '../../../src-core/bridge.ts';
import { CHAPTERS } from '../../../src-core/games/link/chapters.ts';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import { LINK_PROGRESS, totalStars } from '../../../src-core/games/link/progress.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Illustration } from '../../board/Rule.tsx';
import { Scenery } from '../../board/Scenery.tsx';
import { changeSetting, progress, useSay, useSetting } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { type Face, facesOf, ownFaces } from './faces.ts';
import { addOwnPictures, loadOwnPictures, removeOwnPicture, useOwnPictures } from './own-pictures.ts';
import { TILE_ASPECT, tileSprite } from './tile-art.ts';

const tiles = (faces: readonly Face[]) => (pen: Pen, area: Area) => {
  const grid = new CellGrid(
    area,
    { columns: faces.length, rows: 1 },
    { aspect: TILE_ASPECT, margin: 0.06, largest: 1 },
  );
  faces.forEach((face, cell) => pen.sprite(tileSprite(grid, face, 'plain'), grid.centre(cell)));
};

export function PictureSets() {
  const say = useSay();
  const field = LINK_SETTINGS.pictures;
  const chosen = useSetting(field);
  const { pictures, refusals, busy } = useOwnPictures();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void loadOwnPictures(), []);
  const pick = () => picker.current?.click();
  return (
    <>
      <div className="previews sets" role="group" aria-label={say(field.label)}>
        {keysOf(field.choices).map((set) => {
          const empty = set === 'own' && pictures.length === 0;
          const samples =
            set === 'own' ? ownFaces().slice(0, 3) : [0, 13, 31].map((index) => facesOf(set)[index]);
          return (
            <Button
              key={set}
              pressed={set === chosen}
              onClick={empty ? pick : () => changeSetting(field, set)}
            >
              {empty ? <ImagePlus /> : <Illustration draw={tiles(samples)} />}
              {say(field.choices[set])}
            </Button>
          );
        })}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept="image/jpeg,image/png,image/webp"
        onChange={({ target }) => {
          void addOwnPictures([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {chosen === 'own' && (
        <div className="own-pictures">
          {ownFaces().map((face, index) => (
            <Button
              key={face.key}
              quiet
              label={say(phrase(`移除${face.name.zh}`, `Remove ${face.name.en}`))}
              onClick={() => void removeOwnPicture(pictures[index].id)}
            >
              <Illustration draw={tiles([face])} />
              <X />
            </Button>
          ))}
          <Button icon={ImagePlus} disabled={busy || pictures.length >= MAX_OWN_PICTURES} onClick={pick}>
            {say(phrase('添加图片', 'Add pictures'))}
          </Button>
          <p className="muted">
            {say(
              phrase(
                '选 8 到 40 张最好玩，也可以直接拖进窗口。不够的用内置图案补上。',
                'Choose 8 to 40, or drop them on the window. Built-in pictures make up any shortfall.',
              ),
            )}
          </p>
        </div>
      )}
      {busy && <p role="status">{say(phrase('正在处理图片…', 'Preparing the pictures…'))}</p>}
      {refusals.length > 0 && (
        <div className="warning" role="alert">
          {refusals.map((refusal, index) => (
            <p key={index}>{say(refusal)}</p>
          ))}
        </div>
      )}
    </>
  );
}

export function Backdrops() {
  const say = useSay();
  const field = LINK_SETTINGS.backdrop;
  const chosen = useSetting(field);
  const stars = totalStars(progress(LINK_PROGRESS));
  return (
    <div className="previews backdrops" role="group" aria-label={say(field.label)}>
      <span className="muted">
        {say(phrase('背景（闯关集星解锁）', 'Backdrop (stars in the Adventure unlock more)'))}
      </span>
      {keysOf(field.choices).map((place) => {
        const price = CHAPTERS.find((chapter) => chapter.place === place)?.stars ?? 0;
        return (
          <Button
            key={place}
            pressed={place === chosen}
            disabled={stars < price}
            onClick={() => changeSetting(field, place)}
          >
            <span className="thumbnail">
              <Scenery place={place} />
              {stars < price && (
                <span className="price">
                  <Lock />
                  {`★ ${stars} / ${price}`}
                </span>
              )}
            </span>
            {say(field.choices[place])}
          </Button>
        );
      })}
    </div>
  );
}
