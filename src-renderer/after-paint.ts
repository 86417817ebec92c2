/** About how long a frame takes from the page to the screen. On a small machine it needs every core until then. */
const ON_ITS_WAY_MS = 3;

/** Runs once the next frame has reached the screen, so that the work does not delay it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, ON_ITS_WAY_MS));
}
