import { type KeyboardEvent, useState } from 'react';
import { clamp } from '../../src-core/grid.ts';
import type { NumberProps } from './Track.tsx';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * A whole number to type. Each key takes effect at once, since a click on a button leaves the focus here. A number
 * that is too small stays on show meanwhile: the 1 of 16 has to be typed first.
 */
export function NumberField({ label, value, limits: { min, max }, onChange, disabled }: NumberProps) {
  const [typed, setTyped] = useState<{ text: string; value: number }>();
  const type = (input: string) => {
    // An input method may send full-width digits.
    const digits = input.normalize('NFKC').replaceAll(/\D/g, '');
    const meant = digits ? clamp(Number(digits), min, max) : value;
    setTyped(Number(digits) > max ? undefined : { text: digits, value: meant });
    onChange(meant);
  };
  /** The arrows count, Tab goes straight to the next number, and Enter presses the dialog's main button. */
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    const { key, shiftKey, repeat, currentTarget, nativeEvent } = event;
    const dialog = currentTarget.closest('dialog');
    if (!dialog || nativeEvent.isComposing) return;
    const fields = [...dialog.querySelectorAll<HTMLElement>('.number')];
    const next = fields[fields.indexOf(currentTarget) + (shiftKey ? -1 : 1)] as HTMLElement | undefined;
    const step = ARROWS[key];
    if (step) type(String(clamp(value + step, min, max)));
    else if (key === 'Tab' && next) next.focus();
    else if (key === 'Enter' && !repeat) dialog.querySelector<HTMLElement>('[data-initial]')?.click();
    else return;
    event.preventDefault();
  };
  return (
    <input
      type="text"
      inputMode="numeric"
      className="text number"
      aria-label={label}
      title={`${min}–${max}`}
      disabled={disabled}
      value={typed?.value === value ? typed.text : value}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => type(target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
