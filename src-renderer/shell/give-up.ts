import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { phrase } from '../../src-core/text.ts';
import { ask } from './dialog-stack.ts';

/** Less play than this is given up without a question. */
const TRIFLE_MS = 30_000;
const KEEP_PLAYING = phrase('继续玩', 'Keep playing');

/** Whether a game may end, at the cost of `ms` of its play. */
export async function mayGiveUp(old: Playthrough, ms = old.elapsed): Promise<boolean> {
  const { name, endless, givingUp } = old.mode;
  if (!old.inProgress || givingUp === 'free' || (givingUp !== 'loses' && ms <= TRIFLE_MS)) return true;
  const [question, yes] = endless
    ? [
        phrase('结束这一局，把分数记入排行榜？', 'Finish this game, and enter its score?'),
        phrase('结算', 'Finish'),
      ]
    : [
        givingUp === 'loses'
          ? phrase('中途退出会算输，确定吗？', 'Leaving now counts as a loss. Give the match up?')
          : phrase(`放弃正在进行的“${name.zh}”吗？`, `Give up the game in progress (${name.en})?`),
        phrase('确定放弃', 'Yes, give up'),
      ];
  return (await ask(question, [KEEP_PLAYING, yes])) === 1;
}
