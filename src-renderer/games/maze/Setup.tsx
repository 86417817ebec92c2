import { LEVEL_COUNT, levelOptions, type Options } from '../../../src-core/games/maze/options.ts';
import { MAZE_STARS } from '../../../src-core/games/maze/scoring.ts';
import { sizeName } from '../../../src-core/grid.ts';
import { joined, phrase } from '../../../src-core/text.ts';
import type { SetupProps } from '../../play/view.ts';
import { progress, useSay } from '../../profile.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { WORDS } from '../../ui/words.ts';
import './setup.css';

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

function describe(options: Options) {
  const some = (count: number, zh: string, en: string) =>
    count > 0 ? [phrase(`${count} ${zh}`, `${count} ${en}${count > 1 ? 's' : ''}`)] : [];
  return joined(
    sizeName(options),
    ...some(options.loops, '处回路', 'loop'),
    ...some(options.pits, '个陷坑', 'pit'),
    ...some(options.doors, '道门', 'locked door'),
  );
}

export function Setup({ draft, change }: SetupProps<Options>) {
  const say = useSay();
  const stars = progress(MAZE_STARS);
  const face = (level: number) => (
    <>
      <strong>{level}</strong>
      <Stars count={stars[level] ?? 0} />
    </>
  );
  return (
    <>
      <Segmented
        className="maze-levels"
        label={say(WORDS.level)}
        value={draft.level}
        choices={LEVELS.map((level) => [level, face(level)])}
        onChange={(level) => change(levelOptions(level))}
      />
      <p className="blurb">{say(describe(draft))}</p>
    </>
  );
}
