import type { Table } from '../../../src-core/profile/scores.ts';
import { partsOf } from '../../../src-core/text.ts';
import { say } from '../../profile.ts';
import { tables } from '../records.ts';

export interface Board {
  readonly key: string;
  /** The table's name, less that of its mode. */
  readonly name: string;
  readonly table: Table;
}

/** A game's tables of scores, by the name of their mode. Levels are in their order, and dates the latest first. */
export function shelvesOf(game: string): [mode: string, boards: Board[]][] {
  const all = Object.entries(tables()).flatMap(([key, table]) =>
    table && key.startsWith(`${game}/`) ? [{ key, table }] : [],
  );
  return [...Map.groupBy(all, ({ key }) => key.split('/')[1]).values()].map((group) => {
    const boards = group
      .map((board) => ({ ...board, name: partsOf(say(board.table.name)).slice(1).join(' · ') }))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const dated = /\d{4}-\d\d-\d\d$/.test(boards[0].key);
    return [partsOf(say(group[0].table.name))[0], dated ? boards.toReversed() : boards];
  });
}
