import { GAMES } from '../games/index.ts';
import type { Game } from './game.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';
import { looksLikeReplay, parseReplay } from './replay-file.ts';

export type Opened = { game: Game; recording: Recording } | { game: Game; options: unknown };

/** What a file that the player opens holds: a sound replay, or a board to play. Throws an InputError. */
export function interpretFile(text: string): Opened {
  for (const game of looksLikeReplay(text) ? [] : GAMES) {
    if (game.boardFile) return { game, options: game.boardFile.read(text) };
  }
  const replay = parseReplay(text);
  new Playback(replay.game, replay.recording).verify();
  return replay;
}
