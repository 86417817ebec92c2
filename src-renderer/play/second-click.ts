import { isOnBoard } from './board-events.ts';

// Resume, a dialog or a page goes at the first click of a double click, and leaves the second to the board beneath.

/** How soon and how near, in CSS pixels, a second tap follows. The system says so only for a mouse. */
const DOUBLE_TAP = { ms: 400, apart: 30 };

/** The latest press and the one before it, each if it was not on the board. */
let latest: PointerEvent | undefined;
let before: PointerEvent | undefined;

window.addEventListener(
  'pointerdown',
  (press) => ([before, latest] = [latest, isOnBoard(press) ? undefined : press]),
  true,
);

const followsAtOnce = (first: PointerEvent, second: PointerEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.apart;

/** Acts on a press on the board, unless it ends a double click that began on something else. */
export function unlessSecondClick(press: PointerEvent, act: (press: PointerEvent) => void): void {
  // Clicks are counted in the mouse event, which comes straight after the pointer's.
  if (before && press.pointerType === 'mouse')
    window.addEventListener('mousedown', ({ detail }) => detail !== 2 && act(press), {
      capture: true,
      once: true,
    });
  else if (!before || !followsAtOnce(before, press)) act(press);
}
