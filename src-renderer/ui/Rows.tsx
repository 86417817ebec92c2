import { Check, type LucideIcon, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { clamp } from '../../src-core/grid.ts';
import type { Limits } from '../../src-core/profile/entry.ts';
import type { Phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';
import { Button } from './Button.tsx';
import { NumberField } from './NumberField.tsx';
import { Segmented } from './Segmented.tsx';
import { Track } from './Track.tsx';

// The labelled rows that every form is made of.

interface Props<Value> {
  readonly label: Phrase;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export function Row({ label, children }: { label: Phrase; children: ReactNode }) {
  const say = useSay();
  return (
    <div className="row">
      <span>{say(label)}</span>
      <div>{children}</div>
    </div>
  );
}

export function ChoiceRow<Value extends string | number>({
  label,
  choices,
  ...props
}: Props<Value> & { choices: readonly (readonly [Value, Phrase | string])[] }) {
  const say = useSay();
  return (
    <Row label={label}>
      <Segmented label={say(label)} choices={choices.map(([value, name]) => [value, say(name)])} {...props} />
    </Row>
  );
}

interface RangeProps extends Props<number> {
  readonly limits: Limits;
  readonly shown?: Phrase | string;
  /** The names of a minus and a plus button, for a value that is hard to hit with the slider. */
  readonly steppers?: readonly [less: Phrase, more: Phrase];
  /** The number can also be typed. */
  readonly typed?: boolean;
}

export function RangeRow({ label, shown, steppers, typed, ...props }: RangeProps) {
  const say = useSay();
  const { value, limits, disabled, onChange } = props;
  const stepper = (icon: LucideIcon, name: Phrase, sign: number) => (
    <Button
      className="stepper"
      icon={icon}
      label={say(name)}
      disabled={disabled}
      onClick={() => onChange(clamp(value + sign * (limits.step ?? 1), limits.min, limits.max))}
    />
  );
  return (
    <Row label={label}>
      <Track label={say(label)} {...props} />
      {steppers && stepper(Minus, steppers[0], -1)}
      {steppers && stepper(Plus, steppers[1], 1)}
      {typed ? (
        <NumberField label={say(label)} {...props} />
      ) : (
        <span className="reading">{shown ? say(shown) : `${value}${say(limits.unit ?? '')}`}</span>
      )}
    </Row>
  );
}

export function ToggleRow({ label, value, onChange, disabled }: Props<boolean>) {
  const say = useSay();
  return (
    <Row label={label}>
      <button
        type="button"
        className="switch"
        role="switch"
        aria-label={say(label)}
        aria-checked={value}
        disabled={disabled}
        onClick={() => onChange(!value)}
      >
        <span>{value && <Check />}</span>
      </button>
    </Row>
  );
}
