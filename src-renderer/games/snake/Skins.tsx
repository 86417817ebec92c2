import { Lock } from 'lucide-react';
import { useMemo } from 'react';
import { totalStars } from '../../../src-core/games/snake/adventure.ts';
import { ENDLESS } from '../../../src-core/games/snake/options.ts';
import { start } from '../../../src-core/games/snake/rules.ts';
import { SKIN, SKIN_STARS, type SkinId } from '../../../src-core/games/snake/skins.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { keysOf } from '../../../src-core/schema.ts';
import { phrase } from '../../../src-core/text.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Illustration } from '../../board/Rule.tsx';
import { changeSetting, useProfile, useSay, useSetting } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Skin } from './skin.ts';
import { SnakeFigure } from './snake-art.ts';
import './skins.css';

/**
 * The snake that models the skins, with its head on 7:
 *   0 1 2 3
 *   4 5 6 7
 */
const STAND = { columns: 4, rows: 2 };
const MODEL: State = {
  ...start({ ...ENDLESS, columns: STAND.columns }, 0),
  body: [7, 6, 2, 1, 5, 4],
  wake: [0, 1],
};

const portrait = (skin: SkinId) => (pen: Pen, area: Area) => {
  const grid = new CellGrid(area, STAND, { margin: 0.1, largest: 1 });
  new SnakeFigure(grid, MODEL, { glide: 1, mood: 'keen', gape: 0, tongue: 0 }, new Skin(skin)).draw(pen);
};

/** Puts a skin on. One that is locked shows its price. */
export function SkinButton({ skin }: { skin: SkinId }) {
  const say = useSay();
  const worn = useSetting(SKIN);
  const locked = useProfile(({ stores }) => totalStars(stores.progress) < SKIN_STARS[skin]);
  const draw = useMemo(() => portrait(skin), [skin]);
  return (
    <Button
      className="skin"
      pressed={skin === worn}
      disabled={locked}
      onClick={() => changeSetting(SKIN, skin)}
    >
      <Illustration draw={draw} />
      {say(SKIN.choices[skin])}
      {locked && (
        <span className="locked">
          <Lock />
          {`★ ${SKIN_STARS[skin]}`}
        </span>
      )}
    </Button>
  );
}

export function Skins() {
  const say = useSay();
  const stars = useProfile(({ stores }) => totalStars(stores.progress));
  return (
    <div className="skins" role="group" aria-label={say(SKIN.label)}>
      <span className="muted">
        {say(
          phrase(
            `皮肤（冒险集星解锁，已有 ★ ${stars}）`,
            `Skin (stars in the Adventure unlock more; you have ★ ${stars})`,
          ),
        )}
      </span>
      {keysOf(SKIN.choices).map((skin) => (
        <SkinButton key={skin} skin={skin} />
      ))}
    </div>
  );
}
