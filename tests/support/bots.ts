import { isOver } from '../../src-core/play/game.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { Random } from '../../src-core/random.ts';

/** A simulated player: how long it waits, and the inputs that it then makes. The rules may refuse some. */
export type Bot<State = unknown> = (state: State, random: Random) => { wait: number; inputs: unknown[] };

export const begin = (game, options = game.defaults, seed = 1) =>
  Playthrough.begin(game, options, seed, `test-${seed}`);

/** Lets a bot play until the game is over, or for `turns` turns, or until `ms` of play have passed. */
export function playOn(
  playthrough: Playthrough,
  bot: Bot,
  { turns = 100_000, ms = Infinity, seed = 1 } = {},
) {
  const random = Random.fromSeed(seed);
  for (let turn = 0; turn < turns && playthrough.elapsed < ms && !isOver(playthrough.status.phase); turn++) {
    const { wait, inputs } = bot(playthrough.state, random);
    playthrough.advance(wait);
    for (const input of inputs) playthrough.play(input);
  }
  return playthrough;
}

/** Of a game that was begun here, and so has its whole log. */
export const recordingOf = (playthrough) => ({ ...playthrough.snapshot(), inputs: [...playthrough.inputs] });

export const restarted = <Played extends Playthrough>(playthrough: Played) =>
  Playthrough.restart(playthrough.game, recordingOf(playthrough)) as Played;
