import { clamp } from '../../src-core/grid.ts';
import { buttonsOn } from '../../src-core/platform.ts';
import type { Point } from '../board/geometry.ts';
import { useProfile } from '../profile.ts';
import { takeFromBoard } from './board-events.ts';
import type { GameDrawing } from './game-drawing.ts';
import type { GameOnScreen } from './game-on-screen.ts';
import { Pinch } from './pinch.ts';
import { unlessSecondClick } from './second-click.ts';

/** Tells a game of the mouse, the fingers and the wheel on its board. Returns what stops that. */
export function followPointer(board: HTMLElement, game: GameOnScreen, drawing: GameDrawing): () => void {
  const pinch = new Pinch();
  let held = 0;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const corner = board.getBoundingClientRect();
    return { x: (clientX - corner.x) * devicePixelRatio, y: (clientY - corner.y) * devicePixelRatio };
  }

  /** Returns whether fingers are moving the view, and so not playing. */
  function pinching(event: PointerEvent): boolean {
    if (event.pointerType !== 'touch') return false;
    const down = event.type === 'pointerdown' || event.type === 'pointermove';
    const move = pinch.follow(event.pointerId, down ? pointOf(event) : undefined);
    if (move)
      game.moveView((zoom) => {
        zoom.pan(-move.moved.x, -move.moved.y);
        zoom.scale(move.by, move.about);
      });
    return pinch.active;
  }

  // A touchpad's pinch arrives as a wheel with Ctrl.
  const onWheel = (event: WheelEvent) =>
    game.moveView((zoom) => {
      if (event.ctrlKey || event.metaKey)
        zoom.scale(Math.exp(-clamp(event.deltaY, -25, 25) / 100), pointOf(event));
      else zoom.pan(event.deltaX * devicePixelRatio, event.deltaY * devicePixelRatio);
    });

  // A second button that goes down or up arrives as a move, so presses are read from the set of held buttons.
  function report(event: PointerEvent): void {
    if (pinching(event)) return forget();
    if (!event.isPrimary || !drawing.seen) return;
    const before = event.type === 'pointerdown' ? 0 : held;
    // A drag that began elsewhere presses nothing here.
    const buttons = buttonsOn(useProfile.getState().platform, event.buttons, event.ctrlKey);
    held = event.type === 'pointerdown' || before !== 0 ? buttons : 0;
    if (event.type === 'pointerdown') board.setPointerCapture(event.pointerId);
    const { x, y } = pointOf(event);
    game.pointer({
      x: x + game.zoom.scroll.x,
      y: y + game.zoom.scroll.y,
      held,
      pressed: held & ~before,
      released: before & ~held,
      touch: event.pointerType === 'touch',
      time: event.timeStamp,
    });
  }

  function forget(): void {
    held = 0;
    game.pointer(undefined);
  }

  function cancel(event: PointerEvent): void {
    pinching(event);
    forget();
  }

  const stopped = new AbortController();
  const { signal } = stopped;
  takeFromBoard('pointerdown', (press) => unlessSecondClick(press, report), signal);
  for (const type of ['pointermove', 'pointerup'] as const) takeFromBoard(type, report, signal);
  // These come with a press, and mean nothing more.
  for (const type of ['mousedown', 'gotpointercapture'] as const) takeFromBoard(type, () => {}, signal);
  board.addEventListener('wheel', onWheel, { passive: true, signal });
  board.addEventListener('pointercancel', cancel, { signal });
  board.addEventListener('pointerleave', forget, { signal });
  return () => stopped.abort();
}
