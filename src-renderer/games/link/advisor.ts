import { type Pair, pairableOf } from '../../../src-core/games/link/board.ts';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import type { Outlook } from '../../../src-core/games/link/solver/solve.ts';
import type { Action, State } from '../../../src-core/games/link/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { phrase } from '../../../src-core/text.ts';
import { afterPaint } from '../../after-paint.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Host, SceneCommand } from '../../play/scene.ts';
import type { Fact } from '../../ui/fact.ts';
import { setting } from '../../profile.ts';
import { investigate, knownOutlook, recall, remember } from './outlooks.ts';

/** The share of the solver's budget for a first look. Only Relaxed, where the player can wait, goes on to the whole. */
const GLANCE = 0.05;
/** How long a hint waits for the solver before it settles for an unproven pair. */
const HINT_PATIENCE_MS = 40;

const VERDICTS = {
  winnable: { value: phrase('✓ 有解', '✓ Yes'), tone: 'good' },
  dead: { value: phrase('× 无解', '× No'), tone: 'danger' },
  unknown: { value: phrase('? 未知', '? Not known') },
} as const;

const SAYINGS = {
  dead: phrase('这盘已经消不完了。', 'This board can no longer be won.'),
  needsShuffle: phrase(
    '试试这一对。不过这盘得重排一次才能消完，这次提示不扣次数。',
    'This pair can go, but the board will need a reshuffle. The hint is free.',
  ),
  stuck: phrase('没得消了，撤销或重排一下吧。', 'No pair is left. Undo, or reshuffle.'),
  unproven: phrase('试试这一对，不过不保证能消完。', 'This pair can go, but it is not proven to win.'),
  winnable: phrase('现在就有解，不用退。', 'This board can still be won as it is.'),
  nowhere: phrase(
    '往回退也没找到解，重排一下吧。',
    'No earlier position is known to be winnable. Try a reshuffle.',
  ),
};

/** On a still board the moves of a win can be made in any order that the paths allow. */
function winsWith({ options }: State, outlook: Outlook | undefined, [a, b]: Pair): boolean {
  if (outlook?.verdict !== 'winnable') return false;
  const moves = options.shift === 'none' ? outlook.solution : outlook.solution.slice(0, 1);
  return moves.some((move) => move.includes(a) && move.includes(b));
}

/** Keeps track, in the background, of whether the board can be won, and gives hints and rewinds from that. */
export class Advisor {
  private seen: State;
  private searching = false;
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>) {
    this.host = host;
    this.seen = host.state;
    afterPaint(() => void this.search());
  }

  /** Call after every change of state. */
  follow(paired: boolean): void {
    const [before, now] = [this.seen, this.host.state];
    this.seen = now;
    if (now.board === before.board) return;
    // What was said of the last position no longer holds.
    if (this.relaxed) this.host.notify(now.stuck ? SAYINGS.stuck : undefined);
    const stillDead = paired && now.deals === before.deals && knownOutlook(before)?.verdict === 'dead';
    if (stillDead) remember(now, { verdict: 'dead' });
    else if (this.indicates || now.hint) recall(now);
    afterPaint(() => void this.search());
  }

  facts(): Fact[] {
    if (!this.indicates) return [];
    const verdict = knownOutlook(this.host.state)?.verdict;
    return [{ label: phrase('能否消完', 'Can be won'), ...(verdict ? VERDICTS[verdict] : { value: '…' }) }];
  }

  /** Whether the hint on show is part of a known win, which it may have become or ceased to be since it was given. */
  get hintIsProven(): boolean {
    const { state } = this.host;
    return (
      state.hint !== null && (state.hint.proven || winsWith(state, knownOutlook(state), state.hint.pair))
    );
  }

  async hint(): Promise<void> {
    const { host } = this;
    const { state } = host;
    const patience = () => new Promise<undefined>((done) => setTimeout(done, HINT_PATIENCE_MS));
    const outlook = recall(state) ?? (await Promise.race([investigate(state, GLANCE), patience()]));
    if (host.state.board !== state.board || !host.active) return;
    const shown = host.state.hint?.pair;
    // A goal may be reached on a board that can no longer be cleared.
    const dead = (outlook?.verdict === 'dead' && !state.options.goal) || state.stuck;
    if (outlook?.verdict === 'winnable') {
      host.notify(undefined);
      const pair = shown && winsWith(state, outlook, shown) ? shown : outlook.solution[0];
      host.play({ type: 'hint', pair, proven: true });
    } else if (dead && this.relaxed) {
      host.notify(SAYINGS.dead);
      playSound(SOUNDS.refuse);
    } else {
      const [[a, b]] = listMoves(pairableOf(state), 1);
      const pair = shown ?? ([state.board.cells[a], state.board.cells[b]] as const);
      host.play({ type: 'hint', pair, proven: false, ...(dead && { free: true }) });
      host.notify(dead ? SAYINGS.needsShuffle : SAYINGS.unproven);
    }
  }

  rewindCommand(): SceneCommand | undefined {
    if (!this.relaxed) return undefined;
    const [previous] = this.host.history();
    // With the indicator off, the menu must not give the verdict away.
    const needless = this.indicates && knownOutlook(this.host.state)?.verdict === 'winnable';
    return { enabled: previous !== undefined && !needless, run: () => void this.rewind() };
  }

  private get relaxed(): boolean {
    return this.host.live && this.host.state.options.mode === 'relaxed';
  }

  private get indicates(): boolean {
    return this.relaxed && setting(LINK_SETTINGS.indicator) && isLive(this.host.state.phase);
  }

  private async rewind(): Promise<void> {
    const { host } = this;
    const positions = [host.state, ...host.history()];
    for (const [steps, position] of positions.entries()) {
      const { verdict } = await investigate(position, GLANCE);
      if (host.state.board !== positions[0].board || !host.active) return;
      if (verdict !== 'winnable') continue;
      for (let step = 0; step < steps; step++) host.play('undo');
      host.notify(
        steps === 0
          ? SAYINGS.winnable
          : phrase(`已退回 ${steps} 步。`, `Took back ${steps} ${steps === 1 ? 'move' : 'moves'}.`),
      );
      playSound(SOUNDS.undo);
      return;
    }
    host.notify(SAYINGS.nowhere);
  }

  /** One search at a time, and always of the latest position. */
  private async search(): Promise<void> {
    const { host } = this;
    const { state } = host;
    if (this.searching || !host.live || !isLive(state.phase) || knownOutlook(state)) return;
    this.searching = true;
    for (const effort of this.relaxed ? [GLANCE, 1] : [GLANCE]) {
      if (host.state.board !== state.board) break;
      await investigate(state, effort);
      if (this.relaxed || host.state.hint) host.redraw();
    }
    this.searching = false;
    await this.search();
  }
}
