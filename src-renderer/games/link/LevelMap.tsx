import { Lock } from 'lucide-react';
import { layoutName } from '../../../src-core/games/link/layouts.ts';
import { LEVEL_COUNT, levelOptions } from '../../../src-core/games/link/levels.ts';
import { kindsName, levelName, type Options } from '../../../src-core/games/link/options.ts';
import { isUnlocked, LINK_PROGRESS, starsAt } from '../../../src-core/games/link/progress.ts';
import { SHIFTS } from '../../../src-core/games/link/shifts.ts';
import { sizeName } from '../../../src-core/grid.ts';
import { formatTime, joined } from '../../../src-core/text.ts';
import { progress, useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { Outline } from './Outline.tsx';
import { ShiftArrows } from './ShiftArrows.tsx';

const ACROSS = 9;
const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** The road winds: every other row runs from right to left. */
function placeOf(level: number) {
  const [row, along] = [Math.floor((level - 1) / ACROSS), (level - 1) % ACROSS];
  return { row, column: row % 2 === 0 ? along : ACROSS - 1 - along };
}

const roadThrough = (levels: readonly number[]) =>
  levels
    .map(placeOf)
    .map(({ row, column }) => `${column + 0.5},${row + 0.36}`)
    .join(' ');

/** What is new about a level: its shift, or else its shape. */
const Emblem = ({ options: { layout, columns, rows, shift } }: { options: Options }) =>
  shift === 'none' ? (
    <Outline layout={layout} columns={columns} rows={rows} />
  ) : (
    <ShiftArrows shift={shift} />
  );

export function LevelMap({ chosen, onChoose }: { chosen: number; onChoose: (level: number) => void }) {
  const say = useSay();
  const done = progress(LINK_PROGRESS);
  const open = LEVELS.filter((level) => isUnlocked(done, level));
  const options = levelOptions(chosen);
  const { layout, shift, kinds, seconds } = options;
  const board = layout === 'rectangle' ? [sizeName(options), SHIFTS[shift].name] : [layoutName(layout)];
  const total = LEVELS.reduce((sum, level) => sum + starsAt(done, level), 0);
  return (
    <>
      <div className="level-map">
        <svg viewBox={`0 0 ${ACROSS} ${LEVEL_COUNT / ACROSS}`} preserveAspectRatio="none" aria-hidden>
          <polyline points={roadThrough(LEVELS)} />
          <polyline className="travelled" points={roadThrough(open)} />
        </svg>
        {LEVELS.map((level) => (
          <div key={level} style={{ gridRow: placeOf(level).row + 1, gridColumn: placeOf(level).column + 1 }}>
            <Button
              label={say(levelName(level))}
              primary={starsAt(done, level) > 0}
              pressed={level === chosen}
              disabled={!open.includes(level)}
              onClick={() => onChoose(level)}
            >
              {open.includes(level) ? level : <Emblem options={levelOptions(level)} />}
            </Button>
            {open.includes(level) ? (
              <Stars count={starsAt(done, level)} />
            ) : (
              <span className="stars">
                <Lock />
                {level}
              </span>
            )}
          </div>
        ))}
      </div>
      <p className="level-details">
        <Emblem options={options} />
        <span>{say(joined(...board, kindsName(kinds), formatTime(seconds * 1000)))}</span>
        <strong>{`★ ${total} / ${3 * LEVEL_COUNT}`}</strong>
      </p>
    </>
  );
}
