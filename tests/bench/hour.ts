import { Playthrough } from '../../src-core/play/playthrough.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { type GameBench, median, ms, report, times } from './measure.ts';
import { newFolder } from './stand.ts';

const MOVES = 31;

/** A move, the copy that crosses to the main process, its checks and its writes, to the end of the flush to disk. */
export async function benchHour(
  game: string,
  { fresh, old, move }: ReturnType<GameBench['hourLong']>,
): Promise<void> {
  const sides = [fresh, old].map((source) => {
    const profile = new Profile(newFolder(), console.error);
    profile.saveGame(source.game, source.snapshot(), source.inputs);
    const playthrough = Playthrough.resume(source.game, source.snapshot());
    let sent = 0;
    return async () => {
      const start = performance.now();
      move(playthrough);
      const [snapshot, inputs] = structuredClone([playthrough.snapshot(), playthrough.inputs.slice(sent)]);
      profile.saveGame(source.game, snapshot, inputs);
      sent = playthrough.inputs.length;
      await profile.disk.writer.idle();
      return performance.now() - start;
    };
  });
  const rounds = [];
  for (let round = 0; round < MOVES; round++) rounds.push([await sides[0](), await sides[1]()]);
  const [early, late] = [0, 1].map((side) => median(rounds.map((pair) => pair[side])));
  report(
    `${game}: a move and its autosave, an hour in`,
    `${ms(late)}, at the start ${ms(early)}: ${times(late / early)}`,
    {
      is: 'at most 2×',
      met: late / early <= 2,
    },
  );
}
