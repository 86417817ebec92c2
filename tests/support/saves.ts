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
    profile.savedGame(playthrough.game).save(playthrough.snapshot(), 0, playthrough.inputs);
    profile.store('settings', 'game', playthrough.game.id);
  }
  for (const [key, value] of Object.entries(settings)) profile.store('settings', key, value);
  await profile.writer.idle();
}
