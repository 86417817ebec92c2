import type { State } from '../../../src-core/games/mines/state.ts';
import type { Host } from '../../play/scene.ts';

const LOOK_MS = 25;

const secondOf = (ms: number) => Math.floor(ms / 1000);

/** Nothing in the rules happens with time, so this asks for a picture whenever the second on show is out of date. */
export class SecondHand {
  private timer = 0;
  private readonly host: Host<State, unknown>;

  constructor(host: Host<State, unknown>) {
    this.host = host;
  }

  /** Call as the time is drawn. */
  follow(shown = secondOf(this.host.elapsed)): void {
    const { host } = this;
    this.stop();
    if (secondOf(host.elapsed) !== shown) host.redraw();
    else if (host.state.phase === 'playing' && (host.active || !host.live))
      this.timer = setTimeout(() => this.follow(shown), LOOK_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
