/** A time limit, in milliseconds. The frame shows it as the time bar. */
export interface Countdown {
  readonly left: number;
  readonly total: number;
}

/** Undefined for a `total` of 0, which is no limit. */
export const countdownOf = (left: number, total: number): Countdown | undefined =>
  total > 0 ? { left: Math.max(0, left), total } : undefined;

export const deadlineOf = (countdown: Countdown | undefined) => countdown && Math.max(1, countdown.left);

export const hasRunOut = (countdown: Countdown | undefined) => countdown?.left === 0;

/** The time left once some is earned back. The bar never holds more than it began with. */
export const refilled = (countdown: Countdown | undefined, ms: number): number =>
  countdown ? Math.min(countdown.total, countdown.left + ms) : 0;

/** Takes time off a state's clock, and makes the changes of `ending` when none is left. */
export function runDown<State extends { readonly msLeft: number }>(
  state: State,
  ms: number,
  ending: Partial<State>,
): State {
  return ms < state.msLeft ? { ...state, msLeft: state.msLeft - ms } : { ...state, msLeft: 0, ...ending };
}
