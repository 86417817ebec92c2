import type { ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, content: ReactNode])[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
  readonly className?: string;
}

/** One of a few choices, all on show. */
export function Segmented<Value extends string | number>(props: Props<Value>) {
  return (
    <div className={props.className ?? 'segmented'} role="group" aria-label={props.label}>
      {props.choices.map(([value, content]) => (
        <Button
          key={value}
          pressed={value === props.value}
          disabled={props.disabled}
          onClick={() => props.onChange(value)}
        >
          {content}
        </Button>
      ))}
    </div>
  );
}
