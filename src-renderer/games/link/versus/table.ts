import { useMemo, useSyncExternalStore } from 'react';
import { ITEM_IDS } from '../../../../src-core/games/link/versus/items.ts';
import { placingOf, standings } from '../../../../src-core/games/link/versus/placings.ts';
import { countOf } from '../../../../src-core/games/link/versus/seat.ts';
import type { State } from '../../../../src-core/games/link/versus/state.ts';
import { effectOn, idleCountdown, MS } from '../../../../src-core/games/link/versus/timing.ts';
import { afterPaint } from '../../../after-paint.ts';
import type { GameOnScreen } from '../../../play/game-on-screen.ts';
import { MatchScene } from './scene.ts';

export const matchOf = (game: GameOnScreen) => game.state as State;
export const sceneOf = ({ scene }: GameOnScreen) => (scene instanceof MatchScene ? scene : undefined);

/** All that the page shows of a match, around the boards. */
function tableOf(game: GameOnScreen) {
  const [state, scene] = [matchOf(game), sceneOf(game)];
  const order = standings(state);
  const own = state.seats.at(state.options.me);
  const racing = state.phase === 'playing';
  return {
    racing,
    target: game.live && racing && state.options.items ? scene?.target : undefined,
    seats: state.seats.map((seat, index) => ({
      seat: index,
      tiles: seat.tally.tiles,
      out: seat.tally.out,
      away: seat.away,
      row: order.indexOf(index),
      place: state.now < MS.countIn ? undefined : placingOf(state, index),
      effect: racing ? effectOn(seat, state.now) : undefined,
      idling: racing && !seat.tally.out && (idleCountdown(state, index)?.left ?? MS.idle) < MS.idle / 3,
      incoming: racing && !game.paused ? seat.incoming : [],
    })),
    items: ITEM_IDS.map((item) => ({
      item,
      count: own ? countOf(own, item) : 0,
      usable: game.active && scene?.canUse(item) === true,
    })),
  };
}
export type SeatShown = ReturnType<typeof tableOf>['seats'][number];

/** It follows the game just after each paint, so that the player's own click does not wait for it. */
export function useTable(game: GameOnScreen) {
  const store = useMemo(() => {
    let table = tableOf(game);
    const subscribe = (changed: () => void) => {
      const refresh = () => {
        const now = game.clock.stops.has('offscreen') ? table : tableOf(game);
        if (JSON.stringify(now) === JSON.stringify(table)) return;
        table = now;
        changed();
      };
      refresh();
      return game.watch((picture) => (picture ? afterPaint(refresh) : refresh()));
    };
    return { subscribe, read: () => table };
  }, [game]);
  return useSyncExternalStore(store.subscribe, store.read);
}
