import { type MouseEvent, type PointerEvent, useCallback, useMemo, useRef, type WheelEvent } from 'react';
import { clamp } from '../../src-core/grid.ts';
import { buttonsOn } from '../../src-core/platform.ts';
import { SoleBoard } from '../board/SoleBoard.tsx';
import type { Point } from '../board/geometry.ts';
import { useProfile, useSay } from '../profile.ts';
import { GameDrawing } from './game-drawing.ts';
import type { GameOnScreen } from './game-on-screen.ts';
import { Pinch } from './pinch.ts';

/** The board of the game on the screen, with its pointer input and its ARIA grid. */
export function GameBoard({ game }: { game: GameOnScreen }) {
  const say = useSay();
  const drawing = useMemo(() => new GameDrawing(game), [game]);
  const describeIn = useCallback((element: HTMLDivElement) => drawing.describeIn(element), [drawing]);
  const held = useRef(0);

  const pinch = useRef(new Pinch());

  const pointOf = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const corner = currentTarget.getBoundingClientRect();
    return { x: (clientX - corner.x) * devicePixelRatio, y: (clientY - corner.y) * devicePixelRatio };
  };
  /** Returns whether fingers are moving the view, and so not playing. */
  const pinching = (event: PointerEvent) => {
    if (event.pointerType !== 'touch') return false;
    const down = event.type === 'pointerdown' || event.type === 'pointermove';
    const move = pinch.current.follow(event.pointerId, down ? pointOf(event) : undefined);
    if (move)
      game.moveView((zoom) => {
        zoom.pan(-move.moved.x, -move.moved.y);
        zoom.scale(move.by, move.about);
      });
    return pinch.current.active;
  };
  // A touchpad's pinch arrives as a wheel with Ctrl.
  const onWheel = (event: WheelEvent) =>
    game.moveView((zoom) => {
      if (event.ctrlKey || event.metaKey)
        zoom.scale(Math.exp(-clamp(event.deltaY, -25, 25) / 100), pointOf(event));
      else zoom.pan(event.deltaX * devicePixelRatio, event.deltaY * devicePixelRatio);
    });

  // A second button that goes down or up arrives as a move, so presses are read from the set of held buttons.
  const report = (event: PointerEvent) => {
    if (pinching(event)) return forget();
    if (!event.isPrimary || !drawing.seen) return;
    const before = event.type === 'pointerdown' ? 0 : held.current;
    // A drag that began elsewhere presses nothing here.
    const buttons = buttonsOn(useProfile.getState().platform, event.buttons, event.ctrlKey);
    const now = event.type === 'pointerdown' || before !== 0 ? buttons : 0;
    held.current = now;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = pointOf(event);
    game.pointer({
      x: x + game.zoom.scroll.x,
      y: y + game.zoom.scroll.y,
      held: now,
      pressed: now & ~before,
      released: before & ~now,
      touch: event.pointerType === 'touch',
      time: event.timeStamp,
    });
  };
  const forget = () => {
    held.current = 0;
    game.pointer(undefined);
  };

  return (
    <div
      className="board"
      onPointerDown={report}
      onPointerMove={report}
      onPointerUp={report}
      onPointerLeave={forget}
      onPointerCancel={(event) => {
        pinching(event);
        forget();
      }}
      onWheel={onWheel}
    >
      <SoleBoard drawing={drawing} />
      <div
        ref={describeIn}
        className="cells"
        role={game.scene.cells ? 'grid' : 'img'}
        aria-label={say(game.view.game.name)}
        tabIndex={0}
      />
    </div>
  );
}
