import { useLayoutEffect, useRef } from 'react';
import type { Flight as Thrown } from '../../../../src-core/games/link/versus/state.ts';
import { MS } from '../../../../src-core/games/link/versus/timing.ts';
import type { GameOnScreen } from '../../../play/game-on-screen.ts';
import { look } from '../../../theme.ts';
import { Emoji } from '../../../ui/Emoji.tsx';
import { ITEM_PICTURES } from './art.ts';
import { matchOf } from './table.ts';

/** An item on its way. It flies from its sender's seat, and hovers over its target until it lands. */
export function Flight({
  game,
  flight,
  target,
  queued,
}: {
  game: GameOnScreen;
  flight: Thrown;
  target: number;
  queued: number;
}) {
  const element = useRef<HTMLDivElement>(null);
  const { from, arrivesAt } = flight;
  useLayoutEffect(() => {
    const arena = element.current?.closest('.arena');
    if (!arena) return undefined;
    const whole = arena.getBoundingClientRect();
    const pointOf = (seat: number, isEnd: boolean) => {
      const card = arena.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
      if (card) return [card.x - whole.x + card.width / 2, card.y - whole.y + card.height * 0.85];
      // The player throws from the items in the panel, and is hit beside the board, where nothing is covered.
      return isEnd ? [whole.width * 0.035, whole.height * 0.3] : [whole.width, whole.height * 0.75];
    };
    const [[x0, y0], [x1, y1]] = [pointOf(from, false), pointOf(target, true)];
    const frames = Array.from({ length: 13 }, (_, step) => {
      const t = step / 12;
      const arc = Math.sin(Math.PI * t);
      return {
        translate: `${x0 + (x1 - x0) * t}px ${y0 + (y1 - y0) * t - arc * whole.height * 0.08}px`,
        scale: 1 + 0.6 * arc,
        rotate: `${t * (x1 < x0 ? -360 : 360)}deg`,
      };
    });
    const left = look.reducedMotion ? 0 : Math.min(MS.flight, arrivesAt - matchOf(game).now);
    const animation = element.current?.animate(frames, {
      duration: MS.flight,
      delay: left - MS.flight,
      fill: 'both',
      easing: 'ease-in-out',
    });
    return () => animation?.cancel();
  }, [game, from, target, arrivesAt]);
  return (
    <div ref={element} className="thrown" style={{ marginLeft: `${queued * 0.8 - 1.3}rem` }}>
      <Emoji picture={ITEM_PICTURES[flight.item]} />
    </div>
  );
}
