import type { LanEvent } from '../../src-core/lan.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { loadView } from '../games/index.ts';
import type { RoomView } from '../play/view.ts';
import { openPage } from './dialog-stack.ts';
import { mayGiveUp } from './give-up.ts';
import { notify, warn } from './messages.ts';
import { deal } from './next-game.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

// A room on the local network is open for just as long as its page or its match is on the screen.

/** The game that has rooms. */
const GAME = 'versus';

let open: { readonly room: RoomView<unknown>; readonly as: string; match?: Playthrough } | undefined;

function close(): void {
  const { room } = open ?? {};
  open = undefined;
  room?.close();
}

useShell.subscribe(({ page }) => {
  if (open && (page ? page.kind !== 'room' : screen.live.playthrough !== open.match)) close();
});

export const hearNetwork = (event: LanEvent) => open?.room.hear(event);

/** Whether the game on the screen is that of a room that is still open. */
export const isRoomsMatch = () => open?.match === screen.live.playthrough;

/** Call before anything else takes the screen. Resolves to whether it may: a race that is under way is given up first. */
export async function mayLeaveRace(): Promise<boolean> {
  const match = open?.match;
  if (match?.status.phase !== 'playing') return true;
  if (!(await mayGiveUp(match))) return false;
  close();
  return true;
}

export async function openRoom(as: 'host' | 'guest'): Promise<void> {
  const view = await loadView(GAME);
  const showRoom = () => openPage({ kind: 'room', game: GAME });
  if (open?.as === as && open.match?.status.phase !== 'playing') return showRoom();
  if (!view.room || !(await mayLeaveRace())) return;
  close();
  showRoom();
  const opened: NonNullable<typeof open> = (open = { room: view.room, as });
  view.room.open(as, {
    begin(options) {
      opened.match = deal(view, options);
      screen.play(opened.match, true);
      return screen.live;
    },
    showRoom,
    run: (id) => screen.runCommand(id),
    notify,
    warn,
  });
}
