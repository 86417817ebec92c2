import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { link } from '../../src-core/games/link/game.ts';
import { match3 } from '../../src-core/games/match3/game.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { ENDLESS } from '../../src-core/games/snake/options.ts';
import { LONGEST_LOG } from '../../src-core/play/playthrough.ts';
import { InputError } from '../../src-core/input-error.ts';
import { interpretFile } from '../../src-core/play/open-file.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { formatReplay } from '../../src-core/play/replay-file.ts';
import { begin, playOn, recordingOf } from '../support/bots.ts';
import { BOTS } from '../support/players.ts';

const played = playOn(begin(link), BOTS.link, { turns: 400 });
const edited = (changes) => JSON.stringify({ ...JSON.parse(formatReplay(recordingOf(played))), ...changes });

test.each([
  ['cut short', edited({}).slice(0, 300), /damaged: it is cut short/],
  ['of a newer format', edited({ format: 3 }), /newer version/],
  ['of newer rules', edited({ version: 99 }), /newer version/],
  ['of an unknown game', edited({ game: 'chess' }), /names no game/],
  ['with a raised score', edited({ state: { ...played.state, score: 1e6 } }), /do not lead to its result/],
  ['without its deal', edited({ inputs: played.inputs.slice(1) }), /input 1 breaks the rules/],
  ['with an unknown input', edited({ inputs: [[0, { type: 'win' }]] }), /inputs\.0/],
  ['longer than the limit', edited({ elapsed: 1e12 }), /longer than 10000 hours/],
  ['nested too deep', `{"lianlian":${'['.repeat(17)}`, /nested more than 16/],
  ['of too many parts', `{"a":[${'{},'.repeat(2e6)}0]}`, /more than 2 million/],
  ['that is some other JSON', '{"name":"lianlian"}', /not a Lianlian replay/],
])('a replay %s is refused, with the reason', (_, text, reason) => {
  expect(() => interpretFile(text)).toThrow(reason);
});

test('brackets inside text are not nesting', () => {
  expect(interpretFile(edited({ note: `\\"${'['.repeat(99)}` }))).toHaveProperty('recording');
});

test('an endless game starts a new replay before its log grows long, and keeps some undo', () => {
  const zen = begin(match3, { mode: 'zen' });
  let longest = 0;
  while (zen.snapshot().log.part < 2) {
    playOn(zen, BOTS.match3, { turns: 50, seed: zen.elapsed });
    longest = Math.max(longest, zen.snapshot().log.size);
  }
  expect(longest).toBeLessThan(1.1 * LONGEST_LOG.endlessSize);
  for (let undone = 0; undone < 10; undone++) expect(zen.play('undo')).toBeDefined();
  expect(interpretFile(formatReplay(recordingOf(zen)))).toMatchObject({ recording: { state: zen.state } });
});

test('a snake that circles for days starts new replays too, and one past 100 hours is refused', () => {
  const circling = begin(snake, { ...ENDLESS, stepMs: 1000, arena: 'wrap' }, 3);
  circling.play({ type: 'steer', to: 'right' });
  for (let hour = 0; hour < 110; hour++) circling.advance(3_600_000);
  const recording = recordingOf(circling);
  expect(recording.elapsed).toBe(110 * 3_600_000);
  const reports = [];
  expect(interpretFile(formatReplay(recording), (share) => reports.push(share))).toHaveProperty('recording');
  expect([reports.length > 0, reports]).toEqual([true, reports.toSorted((a, b) => a - b)]);
  expect(() => interpretFile(formatReplay({ ...recording, inputs: [] }))).toThrow(/longer than 100 hours/);
});

test('scrubbing to and fro shows what playing straight there does', async () => {
  const scrubbed = new Playback(link, recordingOf(played));
  await fc.assert(
    fc.property(fc.nat(played.elapsed), (time) => {
      const straight = new Playback(link, recordingOf(played));
      straight.playTo(time);
      scrubbed.jumpTowards(time);
      scrubbed.playTo(time);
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
  const text = formatReplay(recordingOf(playOn(begin(game), BOTS[game.id], { turns: 25 })));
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

  test('with any value changed is opened or refused, and nothing else', async () => {
    let refused = 0;
    await fc.assert(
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
