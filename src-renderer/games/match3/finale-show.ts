import type { Finale } from '../../../src-core/games/match3/finale.ts';
import { boardOf, type State } from '../../../src-core/games/match3/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Banner, Host } from '../../play/scene.ts';
import type { Choreography } from './choreography.ts';
import type { Timeline } from './timeline.ts';

const TITLE = phrase('奖励时间！', 'Finale!');
const HOW_TO_SKIP = phrase('点一下，或按任意键跳过', 'Click or press any key to skip');
const IN_A_REPLAY = phrase('特殊宝石全部引爆', 'Every special gem goes off');

/** The finale on the screen. The rules have played it already, so skipping it changes nothing. */
export class FinaleShow {
  /** Only while it plays, so that a hurried click during the last cascade skips nothing. */
  banner?: Banner;
  private readonly host: Pick<Host<State, never>, 'state' | 'live' | 'redraw'>;
  private readonly timeline: Timeline;
  private readonly choreography: Choreography;

  constructor(
    host: Pick<Host<State, never>, 'state' | 'live' | 'redraw'>,
    timeline: Timeline,
    choreography: Choreography,
  ) {
    this.host = host;
    this.timeline = timeline;
    this.choreography = choreography;
  }

  begin(finale: Finale): void {
    const { host, timeline, choreography } = this;
    timeline.cue(choreography.doneAt, () => {
      this.banner = { title: TITLE, text: host.live ? HOW_TO_SKIP : IN_A_REPLAY };
      // A game that is over is sent no controls.
      if (host.live) window.addEventListener('keydown', this.onKey, true);
      host.redraw();
    });
    choreography.finale(finale);
    timeline.cue(choreography.doneAt, () => {
      this.end();
      host.redraw();
    });
  }

  skip(): void {
    if (!this.banner) return;
    this.end();
    this.choreography.cutTo(boardOf(this.host.state));
    this.host.redraw();
  }

  end(): void {
    this.banner = undefined;
    window.removeEventListener('keydown', this.onKey, true);
  }

  private readonly onKey = ({ repeat }: KeyboardEvent) => {
    if (!repeat) this.skip();
  };
}
