import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Profile } from '../../src-main/storage/profile.ts';

/**
 * Fills a data folder through the app's own storage, so that it opens on `playthrough` (paused, if it has begun)
 * and with `settings`, which go by their stored keys.
 */
export async function prepareData(folder: string, { playthrough = undefined, settings = {} }) {
  const profile = new Profile(folder, (warning) => {
    throw new Error(warning.en);
  });
  if (playthrough) {
    profile.saveGame(playthrough.game, playthrough.snapshot(), playthrough.inputs);
    profile.store('settings', 'game', playthrough.game.id);
  }
  for (const [key, value] of Object.entries(settings)) profile.store('settings', key, value);
  await profile.disk.close();
}

export function openProfile(folder: string) {
  const warnings: string[] = [];
  const profile = new Profile(folder, ({ en }) => warnings.push(en));
  profile.stores();
  return { profile, warnings };
}

/** Every file in a folder, by its path. */
export const bytesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path, 'utf8')]),
  );
