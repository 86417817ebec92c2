import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../support/cli.ts';
import { prepareData } from '../../support/saves.ts';
import { GameWindow } from '../../support/window.ts';

/** Opens the app for one test, which fails if the page reports an error. See `prepareData` for the options. */
export async function launch({
  data = scratchFolder(),
  playthrough = undefined,
  settings = undefined,
  args = [],
  env = {},
} = {}) {
  if (playthrough || settings) await prepareData(data, { playthrough, settings });
  const window = await GameWindow.open(data, { args, env });
  onTestFinished(async () => {
    await window.close();
    expect(window.errors).toEqual([]);
  });
  return window;
}
