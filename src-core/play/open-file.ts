import { GAMES } from '../games/index.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';
import { looksLikeReplay, parseReplay } from './replay-file.ts';

export type Opened = { readonly recording: Recording } | { readonly game: string; readonly options: unknown };

const STEPS_PER_REPORT = 200;

/**
 * What a file that the player opens holds: a sound replay, or a board to play. Throws an InputError.
 * `report` is told, from 0 to 1, how much of a replay has been checked.
 */
export function interpretFile(text: string, report?: (progress: number) => void): Opened {
  for (const game of looksLikeReplay(text) ? [] : GAMES) {
    if (game.boardFile) return { game: game.id, options: game.boardFile.read(text) };
  }
  const { game, recording } = parseReplay(text);
  const playback = new Playback(game, recording);
  for (let steps = 1; playback.step(); steps++)
    if (steps % STEPS_PER_REPORT === 0) report?.(playback.progress);
  playback.verify();
  return { recording };
}
