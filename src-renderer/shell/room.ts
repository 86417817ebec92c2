import { ROOM_GAME } from '../../src-core/games/ids.ts';
import type { LanEvent } from '../../src-core/lan.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { type Phrase, phrase } from '../../src-core/text.ts';
import { loadView } from '../games/index.ts';
import type { RoomView } from '../play/view.ts';
import { load } from './busy.ts';
import { ask, openPage } from './dialog-stack.ts';
import { mayGiveUp } from './give-up.ts';
import { notify, warn } from './messages.ts';
import { deal } from './next-game.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

// A room on the local network is open for just as long as its page or its match is on the screen.

let open: { readonly room: RoomView<unknown>; readonly as: string; match?: Playthrough } | undefined;

/** What has been warned of holds only for the match that it happened in. */
let warned: Phrase[] = [];

function withdrawWarnings(): void {
  const old = warned;
  warned = [];
  if (old.length > 0)
    useShell.setState(({ warnings }) => ({ warnings: warnings.filter((one) => !old.includes(one)) }));
}

async function mayLeaveCompany(as: string): Promise<boolean> {
  const question =
    as === 'host'
      ? phrase(
          '你是房主，离开后房间就解散了。确定吗？',
          'You are the host: leaving closes the room for everyone. Leave?',
        )
      : phrase('要离开房间吗？', 'Leave the room?');
  return (await ask(question, [phrase('留下', 'Stay'), phrase('离开', 'Leave')])) === 1;
}

function close(): void {
  const { room } = open ?? {};
  open = undefined;
  room?.close();
  withdrawWarnings();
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
  const endsForAll = open?.as === 'host' && open.room.hasCompany();
  if (!(await (endsForAll ? mayLeaveCompany('host') : mayGiveUp(match)))) return false;
  close();
  return true;
}

/** Esc is easily pressed by mistake, so it asks where others would be left. */
export async function backOutOfRoom(): Promise<void> {
  if (!open?.room.hasCompany() || (await mayLeaveCompany(open.as))) openPage({ kind: 'home' });
}

export async function openRoom(as: 'host' | 'guest'): Promise<void> {
  const view = await load(loadView(ROOM_GAME));
  const showRoom = () => openPage({ kind: 'room', game: ROOM_GAME });
  if (open?.as === as && open.match?.status.phase !== 'playing') return showRoom();
  if (!view.room || !(await mayLeaveRace())) return;
  close();
  showRoom();
  const opened: NonNullable<typeof open> = (open = { room: view.room, as });
  view.room.open(as, {
    begin(options) {
      withdrawWarnings();
      opened.match = deal(view, options);
      screen.play(opened.match, true);
      return screen.live;
    },
    showRoom,
    run: (id) => screen.runCommand(id),
    notify,
    warn(message) {
      warned.push(message);
      warn(message);
    },
  });
}
