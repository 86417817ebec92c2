/** Runs once the next frame is on its way to the screen, so that the work does not delay it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
