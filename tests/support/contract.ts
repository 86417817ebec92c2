import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { Game } from '../../src-core/play/game.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { formatReplay, parseReplay } from '../../src-core/play/replay-file.ts';
import { begin, type Bot, playOn } from './bots.ts';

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
  const always = (...property: Parameters<typeof fc.property>) =>
    fc.assert(fc.property(...property), { numRuns: 40 });

  describe(`${game.id} keeps the game contract`, () => {
    test('its states are plain JSON that its schema keeps whole', () =>
      always(anyGame, ({ state }) => {
        expect(v.parse(game.schemas.state, throughJson(state))).toEqual(state);
      }));

    test('advancing by a, then by b, equals advancing by a + b', () =>
      always(anyGame, fc.nat(3000), fc.nat(3000), (played, a, b) => {
        const [split, whole] = [0, 1].map(() => Playthrough.resume(game, played.recording()));
        expect([...split.advance(a), ...split.advance(b)]).toEqual(whole.advance(a + b));
        expect(split.snapshot()).toEqual(whole.snapshot());
      }));

    test('its replay file plays back to the same state', () =>
      always(anyGame, (played) => {
        const { recording } = parseReplay(formatReplay(played.recording()));
        expect(new Playback(game, recording).verify().state).toEqual(played.state);
      }));

    test('a resumed game goes on as the original does, and no state is changed in place', () =>
      always(anyGame, (played) => {
        const resumed = Playthrough.resume(game, throughJson(played.recording()));
        const strictBot: Bot = (state, random) => bot(freeze(state), random);
        expect(playOn(resumed, strictBot, { turns: 20 }).snapshot()).toEqual(
          playOn(played, bot, { turns: 20 }).snapshot(),
        );
      }));

    test('actions out of their place are refused or lead to a sound state', () =>
      always(anyGame, anyGame, (played, other) => {
        for (const [, input] of other.inputs.slice(0, 60)) played.play(input);
        expect(v.is(game.schemas.state, throughJson(played.state))).toBe(true);
      }));
  });
}
