import { pullAt, type Shift } from '../../../src-core/games/link/shifts.ts';

const QUARTERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
] as const;

/** A shift rule as the way that each quarter of the board slides. */
export function ShiftArrows({ shift }: { shift: Shift }) {
  const marks = QUARTERS.map(([row, column]) => {
    const pull = pullAt(shift, row, column);
    const degrees = (Math.atan2(pull.columns, pull.rows) * 180) / Math.PI;
    const transform = `translate(${5 + 10 * column} ${5 + 10 * row}) rotate(${degrees})`;
    return (
      <path
        key={transform}
        transform={transform}
        d={shift === 'none' ? 'M-1-1h2v2h-2z' : 'M-3 0H3M0-3 3 0 0 3'}
      />
    );
  });
  return (
    <svg className="shift-arrows" viewBox="0 0 20 20" aria-hidden>
      {marks}
    </svg>
  );
}
