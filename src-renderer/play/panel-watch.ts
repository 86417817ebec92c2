import type { GameOnScreen } from './game-on-screen.ts';

/** No figure beside the board is finer than this while the clock runs. */
export const TENTH_MS = 100;

/** Tells whether the mere passing of time, which a real-time game is told of on every frame, has changed the panel. */
export class PanelWatch {
  private tenth = -1;
  private shown = '';
  private readonly game: GameOnScreen;

  constructor(game: GameOnScreen) {
    this.game = game;
  }

  /** It looks at most once in each tenth of a second. */
  isBehind(): boolean {
    const tenth = Math.floor(this.game.elapsed / TENTH_MS);
    return this.tenth !== (this.tenth = tenth) && this.shown !== this.figures();
  }

  caughtUp(): void {
    this.shown = this.figures();
  }

  private figures(): string {
    const { view, state, elapsed, status, scene } = this.game;
    const left = view.game.countdown?.(state)?.left;
    const seconds = left === undefined ? Math.floor(elapsed / 1000) : Math.ceil(left / 1000);
    return JSON.stringify([seconds, status.score, scene.facts(), { ...scene.staging?.(), music: undefined }]);
  }
}
