import { Random } from '../../random.ts';
import { entering, fits } from './field.ts';
import { MODES } from './modes.ts';
import { bottomOf, type Kind, KINDS, moved } from './pieces.ts';
import { type Draft, LOCK_MS, PREVIEWS, type State } from './state.ts';

// Where pieces come from: the bags and the hold.

type Supply = Pick<State, 'queue' | 'random'>;

/** Takes the first of the queue, after adding a shuffled bag if that would leave a preview empty. */
export function draw({ queue, random }: Supply): Supply & { kind: Kind } {
  if (queue.length > PREVIEWS) return { kind: queue[0], queue: queue.slice(1), random };
  const generator = Random.fromState(random);
  const bag = generator.shuffle([...KINDS]);
  return draw({ queue: [...queue, ...bag], random: generator.state });
}

/** All that the state holds about a piece that has just appeared. It drops a row at once, if it can. */
export function arrival(field: State['field'], kind: Kind) {
  const above = entering(kind);
  const piece = fits(field, above) && fits(field, above, 0, -1) ? moved(above, 0, -1) : above;
  return {
    piece,
    lastMove: 'slide',
    fall: 0,
    lockLeft: LOCK_MS,
    resets: 0,
    lowest: bottomOf(piece),
  } as const;
}

function bringIn({ state }: Draft, kind: Kind): void {
  Object.assign(state, arrival(state.field, kind));
  if (!fits(state.field, state.piece)) state.phase = 'lost';
}

export function bringNext(draft: Draft): void {
  const { kind, queue, random } = draw(draft.state);
  draft.state.queue = queue;
  draft.state.random = random;
  bringIn(draft, kind);
}

export function swapHold(draft: Draft): boolean {
  const { state } = draft;
  const { hold, piece } = state;
  if (state.holdUsed || MODES[state.mode].plain) return false;
  state.hold = piece.kind;
  state.holdUsed = true;
  draft.events.push({ type: 'held' });
  if (hold) bringIn(draft, hold);
  else bringNext(draft);
  return true;
}
