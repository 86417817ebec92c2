import type { Limits } from '../../src-core/profile/entry.ts';

export interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly limits: Limits;
  readonly onChange: (value: number) => void;
  readonly disabled?: boolean;
}

export function Track({ label, value, limits: { min, max, step }, onChange, disabled }: NumberProps) {
  return (
    <input
      type="range"
      className="track"
      aria-label={label}
      {...{ value, min, max, step, disabled }}
      style={{
        backgroundSize: `${max > min ? (100 * (value - min)) / (max - min) : 100}% 0.4rem, 100% 0.4rem`,
      }}
      onChange={(event) => onChange(event.target.valueAsNumber)}
    />
  );
}
