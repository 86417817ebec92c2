import type { Command } from 'commander';
import { isLive } from '../../src-core/play/game.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { isStored } from '../../src-core/play/position.ts';
import { parseReplay } from '../../src-core/play/replay-file.ts';
import { formatTime } from '../../src-core/text.ts';
import { fileCommand } from './io.ts';

export function addReplay(program: Command): void {
  fileCommand(program, 'replay', 'recompute the outcome and score of replays from their inputs', (text) => {
    const { game, recording } = parseReplay(text);
    const { state, elapsed } = new Playback(game, recording).verify();
    const { phase, score } = game.status(state);
    const outcome = isLive(phase) ? 'unfinished' : phase === 'between-rounds' ? 'won' : phase;
    // Nothing vouches for a position that is simply stored.
    const storedAt = recording.inputs.findLast(([, input]) => isStored(input))?.[0];
    const recomputed = storedAt === undefined;
    const note = recomputed
      ? ''
      : ` (as recorded up to ${formatTime(storedAt, 3)}: it lacks some earlier inputs)`;
    const placings = game.placings?.(state);
    const lines = (placings ?? []).map(
      ({ place, name, tiles }) => `\n${place}. ${JSON.stringify(name)}, ${tiles} tiles left`,
    );
    return {
      json: () => ({ game: game.id, outcome, score, elapsed, recomputed, placings }),
      text: () =>
        `${game.id} ${outcome}, score ${score}, time ${formatTime(elapsed, 3)}${note}${lines.join('')}`,
    };
  });
}
