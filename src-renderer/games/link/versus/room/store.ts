import { create } from 'zustand';
import type { Lobby } from '../../../../../src-core/games/link/versus/room/room.ts';
import type { FoundRoom, OpenRoom, Parting } from '../../../../../src-core/lan.ts';

/** What the page shows of a room. */
interface Shown {
  readonly as?: 'host' | 'guest';
  /** The room's own page is on the screen, and not its match. */
  readonly onPage?: boolean;
  /** Null if it could not be opened. */
  readonly open?: OpenRoom | null;
  readonly lobby?: Lobby;
  readonly found: readonly FoundRoom[];
  /** A guest is waiting for the host's first answer. */
  readonly knocking: boolean;
  readonly reconnecting: boolean;
  readonly parting?: Parting;
  /** What each seat has just said. */
  readonly said: Readonly<Partial<Record<number, number>>>;
  /** While the room is there to go back to. */
  readonly rematch?: () => void;
}

export const NO_ROOM: Shown = { found: [], knocking: false, reconnecting: false, said: {} };
export const useRoom = create(() => NO_ROOM);
