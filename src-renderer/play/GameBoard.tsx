import { type PointerEvent, useCallback, useMemo, useRef } from 'react';
import { Board } from '../board/Board.tsx';
import { BoardLayer, BoardStage } from '../board/BoardStage.tsx';
import { useSay } from '../profile.ts';
import { GameDrawing } from './game-drawing.ts';
import type { GameOnScreen } from './game-on-screen.ts';

/** The board of the game on the screen, with its pointer input and its ARIA grid. */
export function GameBoard({ game }: { game: GameOnScreen }) {
  const say = useSay();
  const drawing = useMemo(() => new GameDrawing(game), [game]);
  const describeIn = useCallback((element: HTMLDivElement) => drawing.describeIn(element), [drawing]);
  const held = useRef(0);

  // A second button that goes down or up arrives as a move, so presses are read from the set of held buttons.
  const report = (event: PointerEvent) => {
    if (!event.isPrimary || !drawing.seen) return;
    const before = event.type === 'pointerdown' ? 0 : held.current;
    // A drag that began elsewhere presses nothing here.
    const now = event.type === 'pointerdown' || before !== 0 ? event.buttons : 0;
    held.current = now;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    const corner = event.currentTarget.getBoundingClientRect();
    const point = {
      x: (event.clientX - corner.x) * devicePixelRatio,
      y: (event.clientY - corner.y) * devicePixelRatio,
    };
    game.pointer({
      ...point,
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
      onPointerCancel={forget}
    >
      <BoardStage>
        {({ width, height }) => (
          <BoardLayer>
            <Board drawing={drawing} width={width} height={height} />
          </BoardLayer>
        )}
      </BoardStage>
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
