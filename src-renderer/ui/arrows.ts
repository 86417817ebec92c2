import { OFFSETS, wayNamed } from '../../src-core/compass.ts';

/** Moves the focus to the nearest button of `within` that lies the way of an arrow key. Returns whether it was one. */
export function moveFocus(within: Element, chord: string): boolean {
  const way = wayNamed(chord.replace('Arrow', '').toLowerCase());
  if (!way) return false;
  const { x: across, y: down } = OFFSETS[way];
  const buttons = [...within.querySelectorAll<HTMLElement>('button:enabled')];
  const from = buttons.find((button) => button === document.activeElement)?.getBoundingClientRect();
  const cost = (button: Element) => {
    if (!from) return 0;
    const to = button.getBoundingClientRect();
    const gap = (start: 'left' | 'top', end: 'right' | 'bottom') =>
      Math.max(0, to[start] - from[end], from[start] - to[end]);
    const ahead = across
      ? across * (to.x + to.width / 2 - from.x - from.width / 2)
      : down * (to.y + to.height / 2 - from.y - from.height / 2);
    const [along, aside] = across
      ? [gap('left', 'right'), gap('top', 'bottom')]
      : [gap('top', 'bottom'), gap('left', 'right')];
    // One that is in line comes before one that is nearer but off to the side.
    return ahead > 1 ? along + 3 * aside + (along === 0 && aside > 0 ? 1e4 : 0) + ahead / 100 : Infinity;
  };
  buttons
    .filter((button) => cost(button) < Infinity)
    .toSorted((a, b) => cost(a) - cost(b))
    .at(0)
    ?.focus();
  return true;
}
