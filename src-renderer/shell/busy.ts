// What the player asks for while a game or a dialog is on its way is done after it has come, or its coming would undo it.

const waiting: (() => void)[] = [];
let loads = 0;

function count(change: number): void {
  loads += change;
  document.body.ariaBusy = String(loads > 0);
  for (const act of waiting.splice(0)) inTurn(act);
}

/** Waits for code, or for the main process. The wait counts until the caller has acted on what came. */
export async function load<T>(coming: Promise<T>): Promise<T> {
  count(1);
  try {
    return await coming;
  } finally {
    setTimeout(() => count(-1));
  }
}

/** Acts now, or in its turn after what is being loaded. */
export function inTurn(act: () => void): void {
  if (loads === 0) act();
  else waiting.push(act);
}
