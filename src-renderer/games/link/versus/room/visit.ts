import { type LineUp, type Options, peopleIn } from '../../../../../src-core/games/link/versus/options.ts';
import { GuestRoom } from '../../../../../src-core/games/link/versus/room/guest.ts';
import { HostRoom } from '../../../../../src-core/games/link/versus/room/host.ts';
import { SAYINGS } from '../../../../../src-core/games/link/versus/room/messages.ts';
import type { Venue } from '../../../../../src-core/games/link/versus/room/room.ts';
import type { Action, State } from '../../../../../src-core/games/link/versus/state.ts';
import { type LanEvent, type Parting, PARTINGS } from '../../../../../src-core/lan.ts';
import { SETTINGS } from '../../../../../src-core/profile/settings.ts';
import { SOUNDS } from '../../../../audio/sounds.ts';
import { playSound } from '../../../../audio/synth.ts';
import type { LiveGame } from '../../../../play/live-game.ts';
import { Alarm, SYSTEM_TIME } from '../../../../play/time.ts';
import type { RoomFrame } from '../../../../play/view.ts';
import { request, setting } from '../../../../profile.ts';
import { NO_ROOM, useRoom } from './store.ts';

// One visit to the network, as host or as guest: it joins the core's room to the sockets and the screen.

const BUBBLE_MS = 3000;
const ONE_MORE = SAYINGS.length - 1;

let frame: RoomFrame<Options> | undefined;
let room: HostRoom | GuestRoom | undefined;
let match: LiveGame | undefined;
const redial = new Alarm(SYSTEM_TIME);
const bubbles = new Map<number, Alarm>();

const showSaid = (seat: number, saying?: number) =>
  useRoom.setState(({ said }) => ({ said: { ...said, [seat]: saying } }));

export function showPage(): void {
  useRoom.setState({ onPage: true });
  frame?.showRoom();
}

const venueIn = (shell: RoomFrame<Options>): Venue => ({
  send: (peer, body) => void request('lanSend', peer, body),
  drop: (peer, parting) => void request('lanDrop', peer, parting),
  now: () => performance.now(),
  notify: (message) => shell.warn(message),
  begin(options, onAction) {
    useRoom.setState({ onPage: false, said: {} });
    const game = (match = shell.begin(options));
    game.playthrough.onInput = (action) => onAction(action as Action);
    return {
      get state() {
        game.clock.sync();
        return game.state as State;
      },
      deal: game.playthrough.inputs.at(0)?.[1] as Action | undefined,
      play: (action) => game.play(action),
    };
  },
  showLobby(lobby) {
    const { players } = lobby.lineUp;
    if (players.length > (useRoom.getState().lobby?.lineUp.players.length ?? Infinity))
      playSound(SOUNDS.hint);
    useRoom.setState({ lobby, knocking: false });
    if (lobby.me > 0) return;
    const people = peopleIn(lobby.lineUp);
    void request('lanPost', {
      name: players[0].name ?? '',
      people,
      playing: room instanceof HostRoom && room.playing,
    });
  },
  said(seat, saying) {
    const alarm = bubbles.get(seat) ?? new Alarm(SYSTEM_TIME);
    bubbles.set(seat, alarm);
    // A wish for another match stands until there is one.
    if (saying === ONE_MORE && match?.status.phase !== 'playing') alarm.clear();
    else alarm.set(BUBBLE_MS, () => showSaid(seat));
    showSaid(seat, saying);
    playSound(SOUNDS.letGo);
  },
});

async function host(shell: RoomFrame<Options>): Promise<void> {
  const open = await request('lanHost');
  if (frame !== shell) return;
  if (open) room = new HostRoom(setting(SETTINGS.playerName), venueIn(shell), () => crypto.randomUUID());
  useRoom.setState({ open: open ?? null, rematch: () => startMatch() || showPage() });
}

export function openRoom(as: 'host' | 'guest', shell: RoomFrame<Options>): void {
  frame = shell;
  useRoom.setState({ ...NO_ROOM, as, onPage: true }, true);
  if (as === 'host') void host(shell);
}

function parted(parting: Parting): void {
  const { onPage } = useRoom.getState();
  room = undefined;
  useRoom.setState({ ...NO_ROOM, as: 'guest', parting, onPage, rematch: showPage }, true);
  if (!onPage) frame?.warn(PARTINGS[parting]);
}

export function join(address: string, code: string): void {
  const shell = frame;
  if (!shell || room) return;
  const guest: GuestRoom = new GuestRoom(setting(SETTINGS.playerName), {
    ...venueIn(shell),
    dial: (ms, hello) =>
      redial.set(ms, async () => {
        const failure = await request('lanJoin', address, code, hello);
        if (failure && room === guest) parted(failure);
      }),
    showConnected(connected) {
      useRoom.setState({ reconnecting: !connected });
      match?.redraw();
    },
    parted,
  });
  room = guest;
  const rematch = () => {
    guest.say(ONE_MORE);
    showPage();
  };
  useRoom.setState({ knocking: true, parting: undefined, rematch });
  guest.knock();
}

export function hear(event: LanEvent): void {
  if (event.type === 'rooms') useRoom.setState({ found: event.rooms });
  else room?.hear(event);
}

export function closeRoom(): void {
  const left = room;
  frame = room = match = undefined;
  redial.clear();
  useRoom.setState(NO_ROOM, true);
  left?.leave();
  void request('lanLeave');
}

export function hasCompany(): boolean {
  const { lobby } = useRoom.getState();
  return lobby !== undefined && peopleIn(lobby.lineUp) > 1;
}
export const search = () => void request('lanSearch');
export const leave = () => frame?.run('home');
export const say = (saying: number) => room?.say(saying);
export const rename = (name: string) => room?.rename(name);
export const startMatch = () => room instanceof HostRoom && room.start();
export const arrange = (lineUp: LineUp, from: readonly (number | undefined)[]) =>
  room instanceof HostRoom && room.arrange(lineUp, from);
