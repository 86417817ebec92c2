import type { Hand } from '../../../src-core/games/rps/hands.ts';
import type { Rival } from '../../../src-core/games/rps/options.ts';
import { verdictOn } from '../../../src-core/games/rps/rules.ts';
import type { Round } from '../../../src-core/games/rps/state.ts';
import { Animation } from '../../board/animation.ts';
import { easeBack, easeOut, lerp } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { say } from '../../profile.ts';
import { look } from '../../theme.ts';
import { armSprite, raysSprite, RIVAL_LOOKS, verdictColour, YOUR_COLOUR } from './art.ts';
import type { Layout } from './layout.ts';
import { verdictText } from './words.ts';

/** The fists come down twice, and open on the second. */
export const SHAKE = { ms: 380, beats: 2 };
const OPEN_MS = 260;
/** The fingers straighten in so many steps, each a sprite. */
const OPENING_STEPS = 4;
const FIST: Hand = 0;
/** In the layout's units. */
export const HAND = { size: 29, wrist: 43, middle: 31, y: 43.5 };

/** The two hands, and the verdict between them. */
export class Duel {
  private readonly shaking = new Animation(SHAKE.ms);
  private readonly opening = new Animation(OPEN_MS);
  private shakes = false;
  private begunAt = -Infinity;

  /** Returns the milliseconds until the hands open. Fast throws are not shaken for, or no hand would ever be seen. */
  begin(round: Round): number {
    const now = performance.now();
    this.shakes = round !== 'missed' && now - this.begunAt > SHAKE.ms + OPEN_MS && !look.reducedMotion;
    this.begunAt = now;
    this.shaking.start();
    this.opening.start();
    return this.delay;
  }

  private get delay(): number {
    return this.shakes ? SHAKE.ms : 0;
  }

  isOpen(pen: Pen): boolean {
    return !this.shakes || this.shaking.progress(pen) === 1;
  }

  /** Without a round, both fists wait. */
  draw(pen: Pen, layout: Layout, rival: Rival, round: Round | undefined): void {
    const shown = this.isOpen(pen) ? round : undefined;
    const opened = this.opening.progress(pen, this.delay);
    const lift = this.isOpen(pen)
      ? 0
      : Math.abs(Math.sin(SHAKE.beats * Math.PI * this.shaking.progress(pen)));
    const open = Math.ceil(lerp(1, OPENING_STEPS, easeOut(opened))) / OPENING_STEPS;
    const verdict = shown && verdictOn(shown);
    const hands = shown === 'missed' ? undefined : shown;
    const arms = [
      { side: -1, hand: hands?.you, colour: YOUR_COLOUR, wins: verdict === 'won', loses: verdict === 'lost' },
      {
        side: 1,
        hand: hands?.rival,
        colour: RIVAL_LOOKS[rival].colour,
        wins: hands && verdict === 'lost',
        loses: verdict === 'won',
      },
    ];
    for (const { side, hand, colour, wins, loses } of arms) {
      if (wins)
        pen.sprite(raysSprite(layout.size(21)), layout.at(side * HAND.middle, HAND.y), {
          alpha: easeOut(opened),
        });
      const thrust = shown ? Math.sin(Math.PI * opened) * (loses ? -2 : 4) : 0;
      const wrist = layout.at(side * (HAND.wrist - thrust), HAND.y - 2.5 * lift);
      const droop = loses ? -0.16 * easeOut(opened) : 0;
      pen.sprite(armSprite(hand ?? FIST, layout.size(HAND.size), colour, -side, open), wrist, {
        turn: side * (droop + 0.3 * lift),
        scale: loses ? lerp(1, 0.88, opened) : 1,
      });
    }
    if (!shown || !verdict) {
      pen.text('VS', layout.at(0, HAND.y), { size: layout.size(9), colour: look.palette.muted });
      return;
    }
    const size = layout.size(6 * lerp(0.6, 1, easeBack(opened)));
    pen.text(say(verdictText(shown)), layout.at(0, HAND.y), { size, colour: verdictColour(verdict) });
  }
}
