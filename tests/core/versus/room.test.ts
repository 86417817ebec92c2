import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { versus } from '../../../src-core/games/link/versus/game.ts';
import { itemMove } from '../../../src-core/games/link/versus/moves.ts';
import { obstaclesFor, pairsOf, safePair } from '../../../src-core/games/link/versus/tricks.ts';
import { PROTOCOL } from '../../../src-core/lan.ts';
import { Playback } from '../../../src-core/play/playback.ts';
import { Random, seedFrom } from '../../../src-core/random.ts';
import { begin, recordingOf } from '../../support/bots.ts';
import { movesFor } from './bot.ts';
import { optionsFor } from './matches.ts';
import { Party } from './party.ts';

const ownSeat = ({ match: { state } }) => state.seats[state.options.me];
const tallies = ({ match }) => match.state.seats.map(({ tally }) => tally);
const names = ({ lobby }) => lobby.lineUp.players.map(({ name, rival }) => name ?? rival);

function takePair(copy, pair = safePair(ownSeat(copy).play)) {
  const { options, now } = copy.match.state;
  return copy.match.play({ type: 'pair', seat: options.me, at: now, pair });
}

function addRivals({ host }: Party, ...rivals: number[]) {
  const { lineUp } = host.lobby;
  host.room.arrange(
    { ...lineUp, players: [...lineUp.players, ...rivals.map((rival) => ({ rival, team: 1 }))] },
    [...lineUp.players.keys()],
  );
}

/** At the end of the count-in. */
function racing(...delays: number[]) {
  const party = new Party();
  const guests = delays.map((delay, index) => party.join(`Guest ${index + 1}`, delay));
  party.host.room.start();
  party.pass(3400);
  return { party, host: party.host, guests };
}

test('whatever the delays and drops, no honest guest is turned out, no pair comes back, and all agree on the result', async () => {
  const seen = new Set();
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(0, 40, 200, 400), { minLength: 1, maxLength: 3 }),
      (seed, delays) => {
        const [party, random] = [new Party(seed), Random.fromSeed(seed)];
        delays.forEach((delay, index) => party.join(`Guest ${index}`, delay));
        addRivals(party, 20, 15);
        party.host.room.start();
        const pairs = new Map();
        const play = () => {
          for (const copy of party.copies.filter(({ match }) => match?.status.phase === 'playing')) {
            expect(ownSeat(copy).tally.pairs).toBeGreaterThanOrEqual(pairs.get(copy) ?? 0);
            pairs.set(copy, ownSeat(copy).tally.pairs);
            if (copy.connected !== false && random.below(30) === 0)
              for (const move of movesFor(copy.match.state, random)) copy.match.play(move);
            if (copy.connected && copy.reachable && random.below(600) === 0)
              party.cut(copy, random.below(4000));
            else if (copy.connected === false && random.below(50) === 0) copy.reachable = true;
          }
        };
        while (
          party.now < 300_000 &&
          party.copies.some(({ match }) => !match || match.status.phase === 'playing')
        )
          party.pass(1000, play);
        for (const [, { type }] of party.host.match.inputs) seen.add(type);
        expect([party.host.notices, party.guests.map(({ parting }) => parting)]).toEqual([
          [],
          delays.map(() => undefined),
        ]);
        for (const copy of party.copies) {
          const { state } = new Playback(versus, recordingOf(copy.match)).verify();
          expect([state.halted, versus.placings(state), tallies(copy)]).toEqual([
            false,
            versus.placings(party.host.match.state),
            tallies(party.host),
          ]);
        }
      },
    ),
    { numRuns: 25 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['away', 'back', 'throw', 'land', 'bomb', 'reshuffle', 'compass', 'end']),
  );
});

test("of two who finish together, the first by their own clock wins, though the host's news came sooner", () => {
  const {
    party,
    host,
    guests: [guest],
  } = racing(200);
  for (const copy of [host, guest]) while (ownSeat(copy).tally.tiles > 2) takePair(copy);
  party.pass(500);
  takePair(host);
  party.pass(100);
  takePair(guest);
  party.pass(1200);
  expect([host.match.status.phase, guest.match.status.phase, tallies(guest)]).toEqual([
    'lost',
    'won',
    tallies(host),
  ]);
});

describe('a guest who drops', () => {
  test('keeps its seat and its pairs for 30 seconds, however long it had been idle', () => {
    const {
      party,
      host,
      guests: [guest],
    } = racing(200);
    takePair(guest);
    party.cut(guest, 3000);
    party.pass(25_000);
    takePair(host);
    party.pass(6000);
    expect(host.match.state.seats[1]).toMatchObject({ away: true, tally: { out: false, pairs: 0 } });
    guest.reachable = true;
    party.pass(2500);
    expect([host.match.state.seats[1].away, tallies(host)[1].pairs, tallies(guest)]).toEqual([
      false,
      1,
      tallies(host),
    ]);
  });

  test('is out after that, and is told', () => {
    const {
      party,
      host,
      guests: [guest],
    } = racing(0);
    party.cut(guest);
    party.pass(20_000);
    takePair(host);
    party.pass(14_000);
    expect([host.match.status.phase, guest.parting, guest.match.state.halted]).toEqual(['won', 'lost', true]);
  });

  test('gets its board back by its name, if its game was closed', () => {
    const {
      party,
      host,
      guests: [guest],
    } = racing(40);
    takePair(guest);
    party.pass(200);
    party.cut(guest);
    party.pass(2000);
    const [stranger, again] = [party.join('Someone'), party.join('Guest 1', 40)];
    takePair(again);
    party.pass(200);
    expect([stranger.parting, tallies(host)[1].pairs, ownSeat(again).play.board]).toEqual([
      'started',
      2,
      host.match.state.seats[1].play.board,
    ]);
  });
});

describe('a guest is dropped, and the others play on, when it', () => {
  const byGuest = (state, move) => ({ type: 'move', match: 1, move: { seat: 1, at: state.now, ...move } });
  const honestPair = (state) => ({ type: 'pair', pair: safePair(state.seats[1].play) });
  test.each([
    ['sends nonsense', 'malformed', () => ({ type: 'move', move: 7 })],
    ["sends one of the host's actions", 'malformed', (state) => byGuest(state, { type: 'out', seat: 0 })],
    [
      'pairs tiles that do not match',
      'illegal',
      (state) => byGuest(state, { type: 'pair', pair: pairsOf(state.seats[1].play)[0].with(1, 900) }),
    ],
    ['moves for another seat', 'illegal', (state) => byGuest(state, { ...honestPair(state), seat: 2 })],
    [
      'moves in the future',
      'illegal',
      (state) => byGuest(state, { ...honestPair(state), at: state.now + 5000 }),
    ],
    [
      'throws what it has not got',
      'illegal',
      (state) => byGuest(state, { type: 'throw', item: 'freeze', target: 0 }),
    ],
    [
      'picks its own reshuffle',
      'illegal',
      (state) =>
        byGuest(state, { ...itemMove(state, 1, 'reshuffle'), tiles: state.seats[1].play.board.cells }),
    ],
  ])('%s', (_, parting, forged) => {
    const {
      party,
      host,
      guests: [cheat, other],
    } = racing(0, 200);
    party.forge(cheat, forged(host.match.state));
    party.pass(500);
    expect([cheat.parting, host.notices, tallies(other)[1].out]).toEqual([
      parting,
      [expect.stringMatching(/^Guest 1 .* dropped$/)],
      true,
    ]);
    while (ownSeat(other).tally.tiles > 0) takePair(other);
    party.pass(1500);
    expect([host.match.status.phase, other.match.status.phase]).toEqual(['lost', 'won']);
  });

  test('plays on without letting an item land', () => {
    const {
      party,
      host,
      guests: [cheat],
    } = racing(0, 0);
    while (
      !['freeze', 'blindfold', 'mirror', 'obstacles'].some(
        (item) =>
          ownSeat(host).items[item] && host.match.play(itemMove(host.match.state, 0, item as never, 1)),
      )
    )
      takePair(host);
    cheat.match.onInput = undefined;
    party.pass(8000);
    party.forge(cheat, byGuest(host.match.state, honestPair(host.match.state)));
    party.pass(100);
    expect(cheat.parting).toBe('illegal');
  });
});

test("people take the rivals' seats, a seventh is refused, and the host can remove a guest", () => {
  const party = new Party();
  addRivals(party, 0, 1, 2, 3);
  const guests = 'ABCDEF'.split('').map((name) => party.join(name));
  expect([names(guests[0]), guests[5].parting]).toEqual([['Host', ...'ABCDE'.split('')], 'full']);
  const { lineUp } = party.host.lobby;
  party.host.room.arrange({ ...lineUp, players: lineUp.players.toSpliced(1, 1) }, [0, 2, 3, 4, 5]);
  guests[1].room.rename('Bee');
  for (const _ of [1, 2]) guests[1].room.say(3);
  party.pass(100);
  expect([guests[0].parting, names(guests[2]), guests[2].lobby.me, guests[2].heard]).toEqual([
    'removed',
    ['Host', 'Bee', ...'CDE'.split('')],
    2,
    [[1, 3]],
  ]);
});

test('a guest who comes back to find another room at the address is told that the host has left', () => {
  const {
    party,
    guests: [guest],
  } = racing(0);
  party.cut(guest);
  party.pass(800);
  guest.room.hear({ type: 'closed', peer: guest.peer, parting: 'wrong-code' });
  expect([guest.parting, guest.match.state.halted]).toEqual(['left', true]);
});

test('a rematch has a new deal, and no seat for one who has gone', () => {
  const {
    party,
    host,
    guests: [gone, stays],
  } = racing(0, 200);
  const first = host.match.state.seed;
  party.cut(gone);
  while (ownSeat(host).tally.tiles > 0) takePair(host);
  party.pass(1000);
  host.room.start();
  party.pass(3400);
  takePair(stays);
  party.pass(300);
  expect([names(stays), host.match.state.seed === first, tallies(host)[1].pairs]).toEqual([
    ['Host', 'Guest 2'],
    false,
    1,
  ]);
});

test('what each copy works out for itself is as it was in this protocol; if that changes, so must PROTOCOL', () => {
  const { state } = begin(versus, optionsFor(['', ''], { layout: 'scattered' }));
  const issued = [
    itemMove(state, 0, 'reshuffle'),
    itemMove(state, 0, 'bomb'),
    obstaclesFor(state.seats[0].play, Random.fromSeed(1)),
  ];
  expect([PROTOCOL, seedFrom(JSON.stringify(issued))]).toEqual([1, 21_627_203]);
});
