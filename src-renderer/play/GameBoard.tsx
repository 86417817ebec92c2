import { useCallback, useMemo } from 'react';
import { SoleBoard } from '../board/SoleBoard.tsx';
import { useSay } from '../profile.ts';
import { followPointer } from './board-pointer.ts';
import { GameDrawing } from './game-drawing.ts';
import type { GameOnScreen } from './game-on-screen.ts';

/** The board of the game on the screen, with its pointer input and its ARIA grid. */
export function GameBoard({ game }: { game: GameOnScreen }) {
  const say = useSay();
  const drawing = useMemo(() => new GameDrawing(game), [game]);
  const follow = useCallback(
    (element: HTMLDivElement) => followPointer(element, game, drawing),
    [game, drawing],
  );
  const describeIn = useCallback((element: HTMLDivElement) => drawing.describeIn(element), [drawing]);
  return (
    <div ref={follow} className="board">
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
