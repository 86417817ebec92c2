import { versus } from '../../../src-core/games/link/versus/game.ts';
import { GuestRoom } from '../../../src-core/games/link/versus/room/guest.ts';
import { HostRoom } from '../../../src-core/games/link/versus/room/host.ts';
import { begin } from '../../support/bots.ts';

const STEP_MS = 20;

/** A host and its guests in one process, on a clock that is turned by hand, and wires that can be slow or cut. */
export class Party {
  now = 0;
  readonly host;
  readonly guests = [];
  private jobs: { at: number; run: () => void }[] = [];
  private readonly wires = new Map<number, { guest; dead?: boolean }>();
  private readonly seed: number;

  constructor(seed = 1) {
    this.seed = seed;
    let tokens = 0;
    this.host = this.copy();
    this.host.room = new HostRoom(
      'Host',
      this.venueOf(this.host, (peer) => this.wires.get(peer).guest),
      () => `token ${tokens++}`,
    );
  }

  get copies() {
    return [this.host, ...this.guests];
  }

  join(name: string, delay = 0) {
    const guest = { ...this.copy(), delay, reachable: true, connected: false, parting: undefined, peer: 0 };
    guest.room = new GuestRoom(name, {
      ...this.venueOf(guest, () => this.host),
      dial: (ms, hello) =>
        this.after(ms, () => {
          const peer = (guest.peer = this.wires.size + 1);
          this.wires.set(peer, { guest });
          if (guest.reachable) this.post(peer, this.host, { type: 'message', body: hello });
          else this.after(1000, () => guest.room.hear({ type: 'closed', peer, parting: 'lost' }));
        }),
      showConnected: (connected) => (guest.connected = connected),
      parted: (parting) => Object.assign(guest, { parting, connected: false }),
    });
    guest.room.knock();
    this.guests.push(guest);
    this.pass(2 * delay + 2 * STEP_MS);
    return guest;
  }

  /** What is on the wire is lost, and both ends notice after `silence`. */
  cut(guest, silence = 0) {
    const { peer } = guest;
    this.wires.get(peer).dead = true;
    guest.reachable = false;
    for (const end of [guest, this.host])
      this.after(silence, () => end.room.hear({ type: 'closed', peer, parting: 'lost' }));
  }

  /** As if the guest had sent it. */
  forge(guest, body) {
    this.post(guest.peer, this.host, { type: 'message', body });
  }

  pass(ms: number, eachStep = () => {}) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += STEP_MS;
      for (const { match } of this.copies) match?.advance(STEP_MS);
      for (let next; (next = this.jobs.findIndex(({ at }) => at <= this.now)) >= 0;)
        this.jobs.splice(next, 1)[0].run();
      eachStep();
    }
  }

  private copy() {
    return { room: undefined, match: undefined, lobby: undefined, notices: [], heard: [] };
  }

  private after(ms: number, run: () => void) {
    this.jobs.push({ at: this.now + ms, run });
  }

  private post(peer: number, to, event) {
    const [wire, copied] = [this.wires.get(peer), JSON.parse(JSON.stringify(event))];
    this.after(wire.guest.delay, () => {
      if (!wire.dead) to.room.hear({ ...copied, peer });
      if (event.type === 'closed') wire.dead = true;
    });
  }

  private venueOf(copy, otherEnd: (peer: number) => unknown) {
    return {
      now: () => this.now,
      send: (peer, body) => this.post(peer, otherEnd(peer), { type: 'message', body }),
      drop: (peer, parting) => this.post(peer, otherEnd(peer), { type: 'closed', parting }),
      begin: (options, onAction) => {
        const match = (copy.match = begin(versus, options, this.seed + this.now));
        match.onInput = onAction;
        return {
          get state() {
            return match.state;
          },
          deal: match.inputs[0]?.[1] as never,
          play: (action) => match.play(action) !== undefined,
        };
      },
      showLobby: (lobby) => (copy.lobby = lobby),
      said: (seat, saying) => copy.heard.push([seat, saying]),
      notify: ({ en }) => copy.notices.push(en),
    };
  }
}
