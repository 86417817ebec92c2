import type { Way } from '../../../src-core/compass.ts';
import type { Action, State } from '../../../src-core/games/2048/state.ts';
import type { Grid } from '../../../src-core/grid.ts';
import type { Host } from '../../play/scene.ts';
import { Alarm, type Time } from '../../play/time.ts';

/** Makes the moves that `think` finds, `pace()` milliseconds apart, while it is on and nothing stops the game. */
export class AutoPlay {
  /** A new one each time that it is switched on, so that a late answer from before is known. */
  private run?: { busy: boolean };
  private readonly alarm: Alarm;
  private readonly host: Pick<Host<State, Action>, 'state' | 'active' | 'play'>;
  private readonly think: (board: Grid) => Promise<Way | undefined>;
  private readonly pace: () => number;

  constructor(
    host: Pick<Host<State, Action>, 'state' | 'active' | 'play'>,
    time: Time,
    think: (board: Grid) => Promise<Way | undefined>,
    pace: () => number,
  ) {
    this.host = host;
    this.think = think;
    this.pace = pace;
    this.alarm = new Alarm(time);
  }

  get on(): boolean {
    return this.run !== undefined;
  }

  start(): void {
    this.run = { busy: false };
    void this.wake();
  }

  stop(): void {
    this.run = undefined;
    this.alarm.clear();
  }

  /** Call when the game may have come back from a pause. */
  async wake(): Promise<void> {
    const { host, run } = this;
    if (!run || run.busy || !host.active) return;
    run.busy = true;
    const { board } = host.state;
    const to = await this.think(board);
    if (run !== this.run) return;
    if (to && host.active && host.state.board === board) host.play({ type: 'auto', to });
    this.alarm.set(this.pace(), () => {
      run.busy = false;
      void this.wake();
    });
  }
}
