/** Returns what says whether one more fits in a rate of `perSecond`, with `burst` at once. */
export function allowance(perSecond: number, burst: number): () => boolean {
  let [left, countedAt] = [burst, performance.now()];
  return () => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) * perSecond) / 1000);
    countedAt = now;
    if (left < 1) return false;
    left--;
    return true;
  };
}
