import { shallow } from 'zustand/shallow';
import { achievedIn } from '../../src-core/profile/achieved.ts';
import { isLive } from '../../src-core/play/game.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Recording } from '../../src-core/play/recording.ts';
import { SETTINGS } from '../../src-core/profile/settings.ts';
import { afterPaint } from '../after-paint.ts';
import { setMusic } from '../audio/music.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { forgetSprites } from '../board/sprites.ts';
import { viewFor } from '../games/index.ts';
import { type LiveFrame, LiveGame } from '../play/live-game.ts';
import { readoutOf } from '../play/readout.ts';
import { Replay } from '../play/replay.ts';
import { SYSTEM_TIME } from '../play/time.ts';
import { changeSetting, request, setting } from '../profile.ts';
import { ask, openDialog } from './dialog-stack.ts';
import { clearScreen, notify } from './messages.ts';
import { loadOverlays } from './overlays.ts';
import { keepRecords, noteTry, past } from './records.ts';
import { useShell } from './store.ts';

/** The result waits for the last animation, but at least long enough that a hurried key does not dismiss it. */
const RESULT_WAIT = { stepMs: 100, fewestSteps: 5, mostSteps: 40 };

/** Holds the game that is on the screen, and keeps the page in step with it. */
class Screen {
  /** The player's game. It waits, paused, while a replay has the screen. Undefined only until the first is shown. */
  private game?: LiveGame;
  private replay?: Replay;
  private unwatch?: () => void;
  private published = '';
  private behind = false;
  /** Set once at the start: the commands know the screen, so it cannot import them. */
  runCommand: (id: string) => void = () => {};

  private readonly frame: LiveFrame = {
    time: SYSTEM_TIME,
    run: (id) => this.runCommand(id),
    notify,
    ask,
    save: (snapshot, inputs) => void request('saveGame', snapshot, inputs),
    saveTime: (...args) => void request('saveTime', ...args),
    loadRecording: (game, mode) => request('loadRecording', game, mode),
    onPlay: ({ playthrough }) => noteTry(playthrough),
    onEnd: (game) => this.conclude(game),
  };

  constructor() {
    useShell.subscribe(() => this.followStops());
  }

  get ready(): boolean {
    return this.game !== undefined;
  }

  get live(): LiveGame {
    if (!this.game) throw new Error('No game has been opened');
    return this.game;
  }

  get shown(): LiveGame | Replay {
    return this.replay ?? this.live;
  }

  /** A `fresh` deal arrives with a flourish, and any other game that is under way waits, paused. */
  play(playthrough: Playthrough, fresh = false): void {
    const game = new LiveGame(viewFor(playthrough.game.id), playthrough, this.frame);
    game.fresh = fresh;
    if (!fresh) game.pauseIfRunning();
    this.show(game);
    afterPaint(() => void game.restoreHistory());
  }

  watch(recording: Recording): void {
    this.show(this.live, new Replay(viewFor(recording.game), recording, this.frame));
  }

  returnToGame(): void {
    if (this.replay) this.show(this.live);
    else clearScreen();
  }

  private show(game: LiveGame, replay?: Replay): void {
    this.unwatch?.();
    if (this.game) this.shown.leave();
    if (this.game?.view !== game.view) forgetSprites();
    [this.game, this.replay] = [game, replay];
    const { shown } = this;
    this.published = '';
    clearScreen();
    shown.setStop('offscreen', false);
    this.followStops();
    this.unwatch = shown.watch((picture) => this.follow(picture));
    if (!replay) {
      game.autosave.after('move');
      if (game.view.game.id !== setting(SETTINGS.currentGame))
        changeSetting(SETTINGS.currentGame, game.view.game.id);
    }
    shown.followSettings();
    useShell.setState(({ screen: before }) => ({ screen: before + 1, earned: [], settling: false }));
  }

  private followStops(): void {
    if (!this.game) return;
    const { shown } = this;
    const stopped = () => {
      const { dialogs, page, menuIsOpen, unfocused } = useShell.getState();
      return { dialog: dialogs.length > 0 || page !== undefined, menu: menuIsOpen, unfocused };
    };
    for (const stop of ['dialog', 'menu', 'unfocused'] as const)
      if (stopped()[stop] !== shown.clock.stops.has(stop)) shown.setStop(stop, stopped()[stop]);
  }

  /** Brings the page up to date now, if it is waiting for a paint. */
  readonly catchUp = () => {
    if (this.behind) this.publish();
  };

  /** In the course of play the board is painted first, since the panel would double the wait for it. */
  private follow(picture: boolean): void {
    const { shown } = this;
    const { readout, score: before } = useShell.getState();
    const score = shown.status.score.toFixed(shown.view.scoreDecimals);
    if (score !== before) useShell.setState({ score });
    if (!picture || !shown.active || !this.published || readout?.hidden || readout?.countIn)
      return this.publish();
    afterPaint(this.catchUp);
    this.behind = true;
  }

  private publish(): void {
    this.behind = false;
    const { clock, ...readout } = readoutOf(this.shown);
    const { scene, view } = this.shown;
    setMusic(
      readout.phase === 'playing' && !readout.paused ? (scene.staging?.().music ?? view.music) : undefined,
    );
    if (!shallow(clock, useShell.getState().clock)) useShell.setState({ clock });
    if (this.published !== (this.published = JSON.stringify(readout))) useShell.setState({ readout });
  }

  private conclude(game: LiveGame): void {
    const achieved = () => achievedIn(past(), [game.view.game]);
    const before = achieved();
    keepRecords(game.playthrough, 'ended');
    useShell.setState({ earned: achieved().flatMap((one) => (before.includes(one) ? [] : one.id)) });
    void loadOverlays();
    const wait = (steps: number) => {
      if (this.shown !== game || isLive(game.status.phase)) return;
      const settling = steps < RESULT_WAIT.fewestSteps || (game.moving && steps < RESULT_WAIT.mostSteps);
      useShell.setState({ settling });
      if (settling) return void setTimeout(() => wait(steps + 1), RESULT_WAIT.stepMs);
      playSound(game.status.phase === 'lost' ? SOUNDS.lose : SOUNDS.win);
      const { dialogs, page } = useShell.getState();
      if (!page && dialogs.length === 0) openDialog({ kind: 'result' });
    };
    wait(0);
  }
}

export const screen = new Screen();
