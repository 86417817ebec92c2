import { Alarm, SYSTEM_TIME } from '../play/time.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

const STAYED_MS = 10_000;

const alarm = new Alarm(SYSTEM_TIME);

function tidy(): void {
  const { clock, moving, view } = screen.shown;
  if (moving || (view.game.realTime && clock.running)) alarm.set(STAYED_MS, tidy);
  else window.lianlian.freeMemory();
}

/** Games and pages leave tens of megabytes behind, which V8 is in no hurry to free. They go once the player has settled. */
export function tidyAfterChanges(): void {
  const whereabouts = () => useShell.getState().page?.kind ?? screen.shown.view.game.id;
  let last = whereabouts();
  useShell.subscribe(() => {
    if (last !== (last = whereabouts())) alarm.set(STAYED_MS, tidy);
  });
}
