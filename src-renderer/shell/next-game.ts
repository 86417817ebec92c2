import { isLive, isOver } from '../../src-core/play/game.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Snapshot } from '../../src-core/play/recording.ts';
import type { GameView } from '../play/view.ts';
import { today, useProfile } from '../profile.ts';
import { keepRecords, noteRestart, wasTried } from './records.ts';

// Which game comes next, and with what options.

type Played = Pick<Snapshot, 'options' | 'state' | 'elapsed'>;

export function deal(view: GameView, options: unknown): Playthrough {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const playthrough = Playthrough.begin(view.game, options, seed, crypto.randomUUID());
  if (wasTried(playthrough)) {
    playthrough.mark('retry');
    noteRestart(playthrough);
  }
  return playthrough;
}

export function resume(view: GameView, save: Snapshot): Playthrough {
  const resumed = Playthrough.resume(view.game, save);
  // A kill may have come between the end of the game and the storing of its score.
  if (!isLive(resumed.status.phase)) keepRecords(resumed, 'resumed');
  return resumed;
}

export const optionsLike = (view: GameView, { options }: Played) => view.again?.(options) ?? options;

/** What follows a finished game: its next level, if it has one. */
export function optionsAfter(view: GameView, finished: Played): unknown {
  const { next } = view.result(finished.state, finished.elapsed);
  return next && 'options' in next ? next.options : optionsLike(view, finished);
}

/** The options that a mode's next game would have today. Undefined for a level that is not on offer. */
export function optionsOffered(view: GameView, mode: string, saved?: Played, level?: number): unknown {
  const { offers } = view.game;
  const last =
    saved && (isOver(view.game.status(saved.state).phase) ? optionsAfter(view, saved) : saved.options);
  if (!Object.hasOwn(offers, mode)) return last ?? view.game.defaults;
  return offers[mode].options({
    today: today(),
    progress: useProfile.getState().stores.progress,
    last,
    level,
  });
}
