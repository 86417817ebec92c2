import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Limits } from '../../../src-core/profile/entry.ts';
import type { Phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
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

export function RangeRow({
  label,
  shown,
  ...props
}: Props<number> & { limits: Limits; shown?: Phrase | string }) {
  const say = useSay();
  return (
    <Row label={label}>
      <Track label={say(label)} {...props} />
      <span className="reading">{shown ? say(shown) : `${props.value}${say(props.limits.unit ?? '')}`}</span>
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
