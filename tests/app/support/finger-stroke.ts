import type { GameWindow } from '../../support/window.ts';

/** Puts a finger down on the first point, draws it through the rest, and lifts it. */
export async function stroke({ page }: GameWindow, ...points: [x: number, y: number][]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries())
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x, y }],
    });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
