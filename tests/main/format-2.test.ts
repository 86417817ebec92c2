import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findGame } from '../../src-core/games/index.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { parseReplay } from '../../src-core/play/replay-file.ts';
import { scratchFolder } from '../support/cli.ts';
import { SAMPLES } from '../support/paths.ts';
import { openProfile } from '../support/saves.ts';

// Version 1.1.0's storage wrote this folder, of games that bots played in every mode. It is never rewritten.
const DATA = join(SAMPLES, 'format-2/data');
const read = (name: string) => readFileSync(join(DATA, name), 'utf8');
const { saves, replays } = JSON.parse(read('../results.json'));

function recomputed(game, recording) {
  const { state, elapsed } = new Playback(game, recording).verify();
  return { score: game.status(state).score, elapsed };
}

test.each(Object.keys(replays))('the replay %s of format 2 gives its result', (name) => {
  const { game, recording } = parseReplay(read(`replays/${name}`));
  expect(recomputed(game, recording)).toEqual(replays[name]);
});

test('a data folder of format 2 opens whole: every stored value, and the game in each mode', async () => {
  const folder = scratchFolder();
  cpSync(DATA, folder, { recursive: true });
  const { profile, warnings } = openProfile(folder);
  for (const [name, store] of Object.entries(profile.stores())) {
    const { format: _, ...values } = JSON.parse(read(`${name}.json`));
    expect(store.entries).toMatchObject(values);
  }
  for (const [key, result] of Object.entries(saves)) {
    const [id, mode] = key.split('/');
    expect(recomputed(findGame(id), profile.savesOf(findGame(id)).of(mode).recording()), key).toEqual(result);
  }
  await profile.disk.close();
  expect(warnings).toEqual([]);
});
