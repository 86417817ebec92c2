import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { parseReplay } from '../../src-core/play/replay-file.ts';
import { lianlian, scratchFolder } from '../support/cli.ts';
import { SAMPLES } from '../support/paths.ts';
import { bytesIn, openProfile } from '../support/saves.ts';

// Version 1.0.0 wrote this folder. `traces.json` holds a checksum of its state after each input of each game.
const DATA = join(SAMPLES, 'format-1-played/data');
const TRACES = JSON.parse(readFileSync(join(DATA, '../traces.json'), 'utf8'));
/** The fields that states have gained since. */
const ADDED = ['reshuffled', 'ice', 'hidden', 'fuses', 'burnt'];

function copy() {
  const folder = scratchFolder();
  cpSync(DATA, folder, { recursive: true });
  return folder;
}

const sortKeys = (_: string, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(
        Object.entries(value)
          .filter(([key]) => !ADDED.includes(key))
          .toSorted(([a], [b]) => (a < b ? -1 : 1)),
      )
    : value;

function expectToPlayAsItDid(game, recording) {
  const { score, elapsed, states } = TRACES[recording.id];
  expect([game.status(new Playback(game, recording).verify().state).score, recording.elapsed]).toEqual([
    score,
    elapsed,
  ]);
  if (!states) return;
  const found = recording.inputs.map(([at], index: number) => {
    const playback = new Playback(game, { ...recording, inputs: recording.inputs.slice(0, index + 1) });
    playback.playTo(at);
    return crc32(JSON.stringify(playback.position.state, sortKeys)).toString(36);
  });
  expect(found.join(' ')).toBe(states);
}

function contentsOf(folder: string) {
  const { profile, warnings } = openProfile(folder);
  const { settings, scores, progress } = profile.stores();
  const saves = GAMES.flatMap((game) => profile.savesOf(game).of()?.recording() ?? []);
  return {
    profile,
    all: { warnings, settings: settings.entries, scores: scores.entries, progress: progress.entries, saves },
  };
}

test.each(readdirSync(join(DATA, 'replays')))('the replay %s plays move by move as it did', (name) => {
  const { game, recording } = parseReplay(readFileSync(join(DATA, 'replays', name), 'utf8'));
  expectToPlayAsItDid(game, recording);
});

test('a replay that had lost its log opens on its end, and says that it was not recomputed', () => {
  expect(lianlian(['replay', '--json', join(DATA, 'replays/no-log.lianlian')]).json()).toMatchObject([
    { score: 50, recomputed: false },
  ]);
});

test('the folder opens whole, with no warning, and the same again once it has been migrated', async () => {
  const folder = copy();
  const { profile, all } = contentsOf(folder);
  const rows = Object.entries(all.scores).map(([key, table]) => [
    key,
    table['scores'].map(({ id }) => id).join(),
  ]);
  expect(Object.fromEntries(rows)).toEqual({
    'blocks/marathon': 'marathon-1',
    'blocks/marathon/15': 'marathon-15',
    'match3/moves': 'moves-short,moves-hinted',
    'link/daily/2027-01-01': 'daily',
    'link/adventure/1': 'adventure',
    'snake/endless/17×15/135/1/walls': 'no-log',
  });
  expect(all).toMatchObject({
    warnings: [],
    settings: { 'key.undo': ['Ctrl+KeyY'], playerName: '小明', 'blocks.das': 120 },
    progress: {
      link: { stars: { 1: 3 }, reached: 2, days: ['2027-01-01'] },
      tried: ['link/daily/2027-01-01'],
    },
  });
  expect(all.saves.map(({ id }) => id)).toEqual(['relaxed', 'zen', 'sprint', 'no-log', 'mines']);
  all.saves.forEach((recording, index) => expectToPlayAsItDid(GAMES[index], recording));
  expect(Playthrough.resume(GAMES[0], all.saves[0]).marks).toContain('hint');
  await profile.disk.close();
  expect(contentsOf(folder).all).toEqual(all);
});

test('the old files stay until their migration has been written', async () => {
  const folder = copy();
  const { all } = contentsOf(copy());
  // A folder where a file's next copy belongs stops its writes, for every user.
  const obstacles = ['scores.json.tmp', 'saves/link.relaxed.json.tmp'].map((name) => join(folder, name));
  for (const obstacle of obstacles) mkdirSync(obstacle);
  await contentsOf(folder).profile.disk.close();
  const [before, after] = [bytesIn(DATA), bytesIn(folder)];
  for (const name of [
    'scores.json',
    'scores.json.bak',
    'progress.json.bak',
    join('saves/link.json'),
    join('saves/link-relaxed.log'),
  ])
    expect(after[name], name).toBe(before[name]);
  for (const obstacle of obstacles) rmSync(obstacle, { recursive: true });
  expect(contentsOf(folder).all).toEqual(all);
});

test('a shortcut that Restore defaults wrote now goes by its cap, and one that the player chose stays in its place', async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'settings.json'),
    JSON.stringify({ format: 1, 'key.undo': ['Ctrl+KeyZ'], 'key.redo': ['Ctrl+KeyZ', 'KeyU'] }),
  );
  const { profile } = openProfile(folder);
  await profile.disk.close();
  expect(profile.stores().settings.entries).toEqual({ 'key.redo': ['Ctrl+KeyZ', 'KeyU'] });
});
