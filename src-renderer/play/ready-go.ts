import type { Early } from './held-keys.ts';
import type { Scene } from './scene.ts';

/** The scene of a game that has a mode with `readyGo`. */
export interface StartingScene<Event = unknown> extends Scene<Event> {
  /** Starts play. It is told here of the controls that are down already, and of their releases as usual. */
  go(early: readonly Early[]): void;
}

export const canStart = (scene: Scene): scene is StartingScene => 'go' in scene;
