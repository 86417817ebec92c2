import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { Game } from '../../src-core/play/game.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { formatReplay, parseReplay } from '../../src-core/play/replay-file.ts';
import { begin, type Bot, playOn, recordingOf } from './bots.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** What the frame relies on, checked on games that `bot` plays in each of `modes`. */
export function describeContract(game: Game, modes: unknown[], bot: Bot) {
  const anyGame = fc
    .record({ options: fc.constantFrom(...modes), seed: fc.nat(), turns: fc.integer({ min: 1, max: 120 }) })
    .map(({ options, seed, turns }) => playOn(begin(game, options, seed), bot, { turns, seed }));
  // A game that is over does nothing more, and so would agree with anything.
  const anyUnfinished = anyGame.filter(({ status }) => status.phase === 'playing');
  const always = (...property: Parameters<typeof fc.property>) =>
    fc.assert(fc.property(...property), { numRuns: 40 });

  describe(`${game.id} keeps the game contract`, () => {
    test('its states are plain JSON that its schema keeps whole', () =>
      always(anyGame, ({ state }) => {
        expect(v.parse(game.schemas.state, throughJson(state))).toEqual(state);
      }));

    test('advancing by a, then by b, equals advancing by a + b', () =>
      always(anyUnfinished, fc.nat(3000), fc.nat(3000), (played, a, b) => {
        const [split, whole] = [0, 1].map(() => Playthrough.resume(game, played.snapshot()));
        expect([...split.advance(a).events, ...split.advance(b).events]).toEqual(whole.advance(a + b).events);
        expect(split.snapshot()).toEqual(whole.snapshot());
      }));

    test('its replay file plays back to the same state', () =>
      always(anyGame, (played) => {
        const { recording } = parseReplay(formatReplay(recordingOf(played)));
        expect(new Playback(game, recording).verify().state).toEqual(played.state);
      }));

    test('a resumed game goes on as the original does, and no state is changed in place', () =>
      always(anyUnfinished, (played) => {
        const { inputs, ...snapshot } = throughJson(recordingOf(played));
        const resumed = Playthrough.resume(game, snapshot);
        resumed.adoptHistory(new Playback(game, { ...snapshot, inputs }, 1000).verify());
        const strictBot: Bot = (state, random) => bot(freeze(state), random);
        const after = playOn(resumed, strictBot, { turns: 20 }).snapshot();
        expect(after).toEqual(playOn(played, bot, { turns: 20 }).snapshot());
        expect(after).not.toEqual(snapshot);
      }));

    test('a log that begins in mid-game plays back to the same state', () =>
      always(anyUnfinished, (played) => {
        played.startNewLog();
        const { recording } = parseReplay(formatReplay(recordingOf(playOn(played, bot, { turns: 20 }))));
        expect(new Playback(game, recording).verify().state).toEqual(played.state);
      }));

    test('Restart keeps the run and its deal, and is marked', () =>
      always(anyUnfinished, (played) => {
        played.advance(1);
        const again = Playthrough.restart(game, recordingOf(played));
        expect([again.id, again.snapshot().seed, again.marks]).toEqual([
          played.id,
          played.snapshot().seed,
          expect.arrayContaining(['restart']),
        ]);
        expect(again.inputs).toEqual(played.inputs.slice(0, again.inputs.length));
        expect(new Playback(game, recordingOf(again)).verify().state).toEqual(again.state);
      }));

    test('each of its offers gives options of that mode', () => {
      for (const [id, offer] of Object.entries(game.offers)) {
        const options = offer.options({ today: '2027-01-04', progress: {} });
        expect(game.mode(v.parse(game.schemas.options, options)).id).toBe(id);
      }
    });

    test('actions out of their place are refused or lead to a sound state', () =>
      always(anyGame, anyGame, (played, other) => {
        for (const [, input] of other.inputs.slice(0, 60)) played.play(input);
        expect(v.is(game.schemas.state, throughJson(played.state))).toBe(true);
      }));
  });
}
