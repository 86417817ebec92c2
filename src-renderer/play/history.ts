import { InputError } from '../../src-core/input-error.ts';
import { Playback } from '../../src-core/play/playback.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { applyInput, isStored, type Position } from '../../src-core/play/position.ts';
import type { Recording } from '../../src-core/play/recording.ts';
import { inSlices, type Time } from './time.ts';

/** How far back undo reaches in a game that has been resumed. */
const STATES = 5000;

/**
 * Works out a resumed game's undo history from its log, while the game is already being played. `fetch` must give
 * the log as it stands at the call. Resolves to false if the log does not lead to the game.
 */
export async function restoreHistory(
  time: Time,
  playthrough: Playthrough,
  fetch: () => Promise<Recording | undefined>,
): Promise<boolean> {
  const { game } = playthrough;
  const known = playthrough.inputs.length;
  const recording = await fetch();
  if (!recording) return false;
  try {
    const playback = new Playback(game, recording, STATES);
    await inSlices(time, () => playback.step());
    let position: Position<unknown> | undefined = playback.verify();
    // The player has not waited, but no undo so far can have reached past the moment of resuming.
    for (const [, input] of playthrough.inputs.slice(known))
      position = position && !isStored(input) ? applyInput(game, position, input, true)?.position : undefined;
    if (position) playthrough.adoptHistory(position);
    return position !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
