import type { Pair } from '../../../src-core/games/link/board.ts';
import { GUIDED_TURNS } from '../../../src-core/games/link/dealer.ts';
import { tilesLeft } from '../../../src-core/games/link/goals.ts';
import { LINK_PROGRESS } from '../../../src-core/games/link/progress.ts';
import type { State } from '../../../src-core/games/link/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Banner, Host } from '../../play/scene.ts';
import { progress, store } from '../../profile.ts';

const LESSONS: readonly Banner[] = [
  {
    title: phrase('欢迎！先试试这一对', 'Welcome! Try this pair first'),
    text: phrase(
      '两张一样的牌，中间没有阻挡，点一点就消掉',
      'Click two tiles of a kind that have nothing between them',
    ),
  },
  {
    title: phrase('拐一个弯也能连', 'A path may turn'),
    text: phrase('连线不能穿过别的牌', 'But it may not cross another tile'),
  },
  {
    title: phrase('最多拐两个弯', 'Twice at most'),
    text: phrase(
      '从棋盘外面绕过去也行，弯越多分越高',
      'It may run outside the board, and more turns score more',
    ),
  },
];
const FAREWELL = phrase('就是这样！剩下的交给你了', 'That is all there is to it. The rest is yours!');

/** How many of the deal's first pairs have been taken, if nothing else has been done. */
function stepOf(state: State): number | undefined {
  const { solution, board, chosen } = state;
  const taken = solution.length - tilesLeft(state) / 2;
  const followed = solution
    .slice(0, taken)
    .flat()
    .every((tile) => !board.cells.includes(tile));
  const onTrack = followed && state.deals === 1 && !state.hint && isLive(state.phase);
  return onTrack && (chosen === 0 || solution[taken].includes(chosen)) ? taken : undefined;
}

/** Points out the first three pairs of a player's first deal. It ends for good when they go their own way. */
export class Guide {
  private step?: number;
  private readonly host: Host<State, unknown>;

  constructor(host: Host<State, unknown>) {
    this.host = host;
    if (host.live && host.state.options.guided && !progress(LINK_PROGRESS).guided)
      this.step = stepOf(host.state);
  }

  get pair(): Pair | undefined {
    return this.step === undefined ? undefined : this.host.state.solution[this.step];
  }

  get banner(): Banner | undefined {
    return this.step === undefined ? undefined : LESSONS[this.step];
  }

  /** Call after every change of state. */
  follow(): void {
    if (this.step === undefined) return;
    this.step = stepOf(this.host.state);
    if (this.step === GUIDED_TURNS.length) this.host.notify(FAREWELL);
    else if (this.step !== undefined) return;
    this.step = undefined;
    store('progress', LINK_PROGRESS.key, { ...progress(LINK_PROGRESS), guided: true });
  }
}
