import { Board } from './Board.tsx';
import { BoardLayer, BoardStage } from './BoardStage.tsx';
import type { Drawing } from './drawing.ts';

/** A board that has a stage to itself, and so fills its parent. */
export const SoleBoard = ({ drawing }: { drawing: Drawing }) => (
  <BoardStage>
    {({ width, height }) => (
      <BoardLayer>
        <Board drawing={drawing} width={width} height={height} />
      </BoardLayer>
    )}
  </BoardStage>
);
