/** About how long a frame takes from the page to the screen. On a small machine it needs every core until then. */
export const ON_ITS_WAY_MS = 8;

const waiting = new Set<() => void>();

/** Runs once the next frame has reached the screen, so that the work does not delay it; once, however often it is asked. */
export function afterPaint(work: () => void): void {
  if (waiting.has(work)) return;
  waiting.add(work);
  requestAnimationFrame(() => {
    waiting.delete(work);
    setTimeout(work, ON_ITS_WAY_MS);
  });
}
