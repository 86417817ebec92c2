import { WIGGLE } from '../../../src-core/games/match3/game.ts';
import { boardOf, type State } from '../../../src-core/games/match3/state.ts';
import { movesOn } from '../../../src-core/games/match3/swaps.ts';
import { idsAt } from '../../../src-core/games/match3/tiles.ts';
import { Random } from '../../../src-core/random.ts';
import type { Host } from '../../play/scene.ts';
import { setting } from '../../profile.ts';
import { look } from '../../theme.ts';
import type { BoardPicture } from './picture.ts';

const MS = { idle: 5000, again: 3500, glow: 1200 };
/** As a share of the way to the other tile. */
const REACH = 0.2;
const BEATS = 3;

/** Shows a move to a player who has been idle. It is any move and not the best, so it is free and leaves no mark. */
export class Wiggle {
  private timer?: ReturnType<typeof setTimeout>;
  private readonly host: Pick<Host<State, never>, 'state' | 'active' | 'redraw'>;
  private readonly picture: BoardPicture;

  constructor(host: Pick<Host<State, never>, 'state' | 'active' | 'redraw'>, picture: BoardPicture) {
    this.host = host;
    this.picture = picture;
  }

  /** The player has just done something. */
  postpone(ms = MS.idle): void {
    this.stop();
    const { mode } = this.host.state.options;
    if (mode === 'levels' || mode === 'zen') this.timer = setTimeout(() => this.show(), ms);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private show(): void {
    const { host, picture } = this;
    const { state } = host;
    this.postpone(MS.again);
    if (!host.active || !setting(WIGGLE) || state.hint || picture.timeline.busy) return;
    // The same move for as long as the board stands, so that waiting does not list them all.
    const cells = Random.fromSeed(state.swaps).pick(movesOn(boardOf(state)));
    const pieces = idsAt(state.tiles, cells).map((id) => picture.piece(id));
    pieces.forEach((piece, index) => {
      const [from, to] = [piece.home, pieces[1 - index].home];
      if (look.reducedMotion) picture.flash(piece, MS.glow);
      else
        piece.bounceOff(
          { x: (to.x - from.x) * REACH, y: (to.y - from.y) * REACH },
          picture.timeline.time,
          BEATS,
        );
    });
    picture.animate();
    host.redraw();
  }
}
