import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gestures } from '../../../src-renderer/play/gestures.ts';
import { Zoom } from '../../../src-renderer/play/zoom.ts';

/** A finger goes down on the first point, and lifts on the last. */
function stroke(...points: [x: number, y: number, time: number][]) {
  const gestures = new Gestures();
  const last = points.length - 1;
  return points.flatMap(([x, y, time], index) =>
    gestures.follow(
      {
        x,
        y,
        time,
        touch: true,
        pressed: Number(index === 0),
        released: Number(index === last),
        held: Number(index < last),
      },
      10,
    ),
  );
}

test('a finger that hardly moves taps, and one that travels swipes once for each stride', () => {
  expect(stroke([0, 0, 0], [4, 3, 50])).toMatchObject([{ type: 'tap' }]);
  expect(stroke([0, 0, 0], [25, 6, 300], [25, -6, 600], [25, -6, 900])).toMatchObject([
    { to: 'right', count: 1 },
    { to: 'right', count: 2 },
    { to: 'up', count: 3 },
    { type: 'lift', flicked: false },
  ]);
  expect(stroke([0, 0, 0], [0, 20, 40], [0, 40, 80]).at(-1)).toEqual({
    type: 'lift',
    to: 'down',
    flicked: true,
  });
});

test('zooming keeps the point under the pointer, and never shows anything outside the board', async () => {
  const point = fc.record({ x: fc.nat(800), y: fc.nat(600) });
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.double({ min: 0.3, max: 3, noNaN: true }), point)), (moves) => {
      const zoom = new Zoom();
      zoom.limit(14);
      for (const [by, about] of moves) {
        const before = (zoom.scroll.x + about.x) / zoom.factor;
        zoom.scale(by, about);
        const { scroll, area, factor } = zoom;
        if (by >= 1) expect(Math.abs((scroll.x + about.x) / factor - before)).toBeLessThan(1.5);
        expect(
          Math.min(scroll.x, scroll.y, area.width - 800 - scroll.x, area.height - 600 - scroll.y, 4 - factor),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});
