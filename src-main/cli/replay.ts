import type { Command } from 'commander';
import { Playback } from '../../src-core/play/playback.ts';
import { canPlayBack } from '../../src-core/play/recording.ts';
import { parseReplay } from '../../src-core/play/replay-file.ts';
import { formatTime } from '../../src-core/text.ts';
import { fileCommand } from './io.ts';

export function addReplay(program: Command): void {
  fileCommand(program, 'replay', 'recompute the outcome and score of replays from their inputs', (text) => {
    const { game, recording } = parseReplay(text);
    const { state, elapsed } = new Playback(game, recording).verify();
    const { phase, score } = game.status(state);
    const outcome =
      phase === 'won' || phase === 'between-rounds' ? 'won' : phase === 'lost' ? 'lost' : 'unfinished';
    const recomputed = canPlayBack(game, recording);
    const note = recomputed ? '' : ' (as recorded: its inputs cannot be played back)';
    return {
      json: () => ({ game: game.id, outcome, score, elapsed, recomputed }),
      text: () => `${game.id} ${outcome}, score ${score}, time ${formatTime(elapsed, 3)}${note}`,
    };
  });
}
