import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { link } from '../../src-core/games/link/game.ts';
import { InputError } from '../../src-core/input-error.ts';
import { interpretFile } from '../../src-core/play/open-file.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { formatReplay, parseReplay } from '../../src-core/play/replay-file.ts';
import { begin, playOn } from '../support/bots.ts';
import { BOTS } from '../support/players.ts';

const played = playOn(begin(link), BOTS.link, { turns: 400 });
const edited = (changes) => JSON.stringify({ ...JSON.parse(formatReplay(played.recording())), ...changes });

test.each([
  ['cut short', edited({}).slice(0, 300), /damaged: it is cut short/],
  ['of a newer format', edited({ format: 2 }), /newer version/],
  ['of newer rules', edited({ version: 2 }), /newer version/],
  ['of an unknown game', edited({ game: 'chess' }), /names no game/],
  ['with a raised score', edited({ state: { ...played.state, score: 1e6 } }), /do not lead to its result/],
  ['without its deal', edited({ inputs: played.inputs.slice(1) }), /input 1 breaks the rules/],
  ['with an unknown input', edited({ inputs: [[0, { type: 'win' }]] }), /inputs\.0/],
  ['longer than the limit', edited({ elapsed: 1e12 }), /longer than 100 hours/],
  ['that is some other JSON', '{"name":"lianlian"}', /not a Lianlian replay/],
])('a replay %s is refused, with the reason', (_, text, reason) => {
  expect(() => interpretFile(text)).toThrow(reason);
});

test('a replay of older rules opens on its final position and score', () => {
  const { game, recording } = parseReplay(edited({ version: 0, inputs: [[0, 'an input of that time']] }));
  const playback = new Playback(game, recording);
  playback.seek(0);
  expect(playback.verify().state).toEqual(played.state);
});

test('scrubbing to and fro shows what playing straight there does', () => {
  const scrubbed = new Playback(link, played.recording());
  fc.assert(
    fc.property(fc.nat(played.elapsed), (time) => {
      const straight = new Playback(link, played.recording());
      straight.playTo(time);
      scrubbed.seek(time);
      expect(scrubbed.position).toEqual(straight.position);
    }),
    { numRuns: 40 },
  );
});

const pathsIn = (value, path = []) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

describe.each(GAMES)('a replay of $id', (game) => {
  const text = formatReplay(playOn(begin(game), BOTS[game.id], { turns: 25 }).recording());
  const paths = pathsIn(JSON.parse(text));
  const anyPath = fc.oneof(
    fc.constantFrom(...paths),
    fc.constantFrom(...paths.filter((path) => path.length <= 3)),
  );
  const anyValue = fc.oneof(
    fc.integer({ min: -2, max: 90 }),
    fc.maxSafeNat(),
    fc.jsonValue({ maxDepth: 1 }),
    fc.constant(undefined),
  );

  test('with any value changed is opened or refused, and nothing else', () => {
    let refused = 0;
    fc.assert(
      fc.property(anyPath, anyValue, (path, value) => {
        const file = JSON.parse(text);
        path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
        try {
          interpretFile(JSON.stringify(file));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          refused++;
        }
      }),
      { numRuns: 800 },
    );
    expect(refused).toBeGreaterThan(200);
  });
});
