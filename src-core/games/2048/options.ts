import * as v from 'valibot';
import { type Size, sizeName } from '../../grid.ts';
import type { Mode } from '../../play/game.ts';
import { joined, phrase } from '../../text.ts';

export const SIDES = [3, 4, 5] as const;
export type Side = (typeof SIDES)[number];

export const optionsSchema = v.object({ side: v.picklist(SIDES) });
export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

/** Nine cells cannot hold a 2048, so the smallest board has a goal of its own. */
export const BOARDS = {
  3: { name: phrase('迷你', 'Mini'), goal: 256 },
  4: { name: phrase('经典', 'Classic'), goal: 2048 },
  5: { name: phrase('宽敞', 'Roomy'), goal: 2048 },
};

export const square = (side: number): Size => ({ columns: side, rows: side });

export function modeOf({ side }: Options): Mode {
  const id = `${side}x${side}`;
  const name = joined(BOARDS[side].name, sizeName(square(side)));
  return { id, table: id, name, ranksBy: 'score', allowsUndo: true, undoesEnd: true };
}
