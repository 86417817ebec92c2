import { createElement } from 'react';
import type { CommandId } from '../../../src-core/commands.ts';
import { type GameId, isLive, isOver } from '../../../src-core/play/game.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import type { Recording } from '../../../src-core/play/recording.ts';
import { SETTINGS } from '../../../src-core/profile/settings.ts';
import { phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { surface } from '../../board/surface.ts';
import { viewFor } from '../../games/index.ts';
import type { GameView } from '../../games/view.ts';
import { changeSetting, request, setting } from '../../profile.ts';
import { ask } from '../dialogs/Question.tsx';
import { ResultDialog } from '../dialogs/ResultDialog.tsx';
import { clearScreen, closeDialogs, openDialog, useShell } from '../store.ts';
import { LiveGame } from './live-game.ts';
import { keepRecords, rankOf } from './records.ts';
import { ReplayViewer } from './replay-viewer.ts';

/** The result waits for the last animation, but at least long enough that a hurried key does not dismiss it. */
const RESULT_WAIT = { stepMs: 100, fewestSteps: 5, mostSteps: 40 };

const newId = () => crypto.randomUUID();

const optionsLike = (view: GameView, { options }: Playthrough) => view.again?.(options) ?? options;

/** What follows a finished game: its next level, if it has one. */
function optionsAfter(view: GameView, finished: Playthrough): unknown {
  const { next } = view.result(finished.state, finished.elapsed);
  return next && 'options' in next ? next.options : optionsLike(view, finished);
}

/** Decides which game is on the screen. */
export class Director {
  /** The player's game. It waits, paused, while a replay has the screen. */
  live: LiveGame;
  private switches = 0;

  constructor(
    save: Recording | undefined,
    private readonly run: (command: CommandId) => void,
  ) {
    this.live = this.load(viewFor(setting(SETTINGS.currentGame)), save);
    this.live.enter();
  }

  async switchTo(id: GameId): Promise<void> {
    const game = await this.fetch(viewFor(id));
    if (game) this.present(game);
  }

  /** Starts a game, after asking if that throws one away. */
  async begin(view: GameView, options: unknown): Promise<void> {
    const old = await this.fetch(view);
    if (old) await this.replace(old, () => this.deal(view, options));
  }

  /** Starts another game like the present one. */
  async beginAnother(): Promise<void> {
    const { view, playthrough } = this.live;
    await this.begin(view, optionsLike(view, playthrough));
  }

  async restart(): Promise<void> {
    const { view, playthrough } = this.live;
    await this.replace(
      this.live,
      () => playthrough.restarted(newId()) ?? this.deal(view, playthrough.options),
    );
  }

  /** Goes on from the end of a game or a round. */
  proceed(): void {
    const { view, state, elapsed, playthrough } = this.live;
    const { next } = view.result(state, elapsed);
    closeDialogs();
    if (next && 'action' in next) this.live.play(next.action);
    else void this.begin(view, optionsAfter(view, playthrough));
  }

  watch(recording: Recording): void {
    this.switches++;
    clearScreen();
    new ReplayViewer(viewFor(recording.game), recording, this.run).enter();
  }

  stopWatching(): void {
    this.present(this.live);
  }

  private deal(view: GameView, options: unknown): Playthrough {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return Playthrough.begin(view.game, options, seed, newId());
  }

  private wrap(view: GameView, playthrough: Playthrough, saved: number): LiveGame {
    return new LiveGame(view, playthrough, saved, { run: this.run, onEnd: (game) => this.conclude(game) });
  }

  private load(view: GameView, save: Recording | undefined): LiveGame {
    const resumed = save && Playthrough.resume(view.game, save);
    // A kill may have come between the end of the game and the storing of its score.
    if (resumed && !isLive(resumed.status.phase)) keepRecords(resumed, true);
    if (!resumed || isOver(resumed.status.phase)) {
      return this.wrap(view, this.deal(view, resumed ? optionsAfter(view, resumed) : view.game.defaults), 0);
    }
    const game = this.wrap(view, resumed, resumed.inputs.length);
    game.paused = resumed.inProgress && isLive(resumed.status.phase);
    return game;
  }

  /** A game as the player left it, or undefined if the player has asked for something else meanwhile. */
  private async fetch(view: GameView): Promise<LiveGame | undefined> {
    const mine = ++this.switches;
    if (view === this.live.view) return this.live;
    const save = await request('loadGame', view.game.id);
    return mine === this.switches ? this.load(view, save) : undefined;
  }

  private async replace(old: LiveGame, create: () => Playthrough): Promise<void> {
    if (old.playthrough.inProgress) {
      const question = phrase('放弃正在进行的这一局吗？', 'Give up the game in progress?');
      if ((await ask(question, [phrase('确定放弃', 'Yes, give up'), phrase('取消', 'Cancel')])) !== 0) return;
    }
    if (old.playthrough.inProgress) {
      old.autosave.flush();
      // A run that made the top ten after an earlier round keeps its later points too.
      keepRecords(old.playthrough, old.mode.endless === true || rankOf(old.playthrough) > 0);
    }
    const game = this.wrap(old.view, create(), 0);
    game.fresh = true;
    this.present(game);
  }

  private present(game: LiveGame): void {
    clearScreen();
    this.live = game;
    const { id } = game.view.game;
    if (id !== setting(SETTINGS.currentGame)) changeSetting(SETTINGS.currentGame, id);
    if (useShell.getState().driver !== game) game.enter();
  }

  private conclude(game: LiveGame): void {
    game.autosave.flush();
    keepRecords(game.playthrough, true);
    playSound(game.status.phase === 'lost' ? SOUNDS.lose : SOUNDS.win);
    const wait = (steps: number) => {
      const { driver, dialogs } = useShell.getState();
      if (driver !== game || isLive(game.status.phase)) return;
      const settling = steps < RESULT_WAIT.fewestSteps || (surface.moving && steps < RESULT_WAIT.mostSteps);
      if (settling) setTimeout(() => wait(steps + 1), RESULT_WAIT.stepMs);
      else if (dialogs.length === 0) this.showResult();
    };
    wait(0);
  }

  showResult(): void {
    openDialog(createElement(ResultDialog, { director: this }));
  }
}
