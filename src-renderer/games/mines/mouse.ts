import { around } from '../../../src-core/games/mines/field.ts';
import { canOpen } from '../../../src-core/games/mines/rules.ts';
import { Cover, type State } from '../../../src-core/games/mines/state.ts';
import { BUTTONS, type Pointer } from '../../play/scene.ts';

const BOTH = BUTTONS.left | BUTTONS.right;

export type Gesture = 'click' | 'chord' | 'mark';

/** Reads the three buttons as players expect: a mark acts as it goes down, a click and a chord as they come up. */
export class Mouse {
  /** What a release would do now. */
  armed?: Exclude<Gesture, 'mark'>;

  /** The gesture that an event completes, if any. */
  follow({ held, pressed, released }: Pointer): Gesture | undefined {
    // The first button to come up fires a chord, so the second finds nothing armed.
    const fired = released ? this.armed : undefined;
    if (released) this.armed = undefined;
    if (!pressed) return fired;
    if ((held & BOTH) === BOTH || held & BUTTONS.middle) this.armed = 'chord';
    else if (pressed === BUTTONS.left) this.armed = 'click';
    return fired ?? (held === BUTTONS.right ? 'mark' : undefined);
  }
}

/** The cells that look pressed: the one under the hand, and for a chord all that it might open. */
export function pushedBy(state: State, gesture: Gesture, cell: number): number[] {
  if (gesture !== 'chord' && state.covers[cell] !== Cover.open) return [cell];
  return [cell, ...around(state.field, cell).filter((other) => canOpen(state, other))];
}
