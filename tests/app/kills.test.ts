import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findGame } from '../../src-core/games/index.ts';
import { link } from '../../src-core/games/link/game.ts';
import { listMoves } from '../../src-core/games/link/moves.ts';
import { CLASSIC } from '../../src-core/games/link/options.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { isStored } from '../../src-core/play/position.ts';
import { Random } from '../../src-core/random.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { prepareData } from '../support/saves.ts';
import { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import { playPairs } from './support/link.ts';

const KILLS = Number(process.env.KILLS ?? 4);
const PROMISED_MS = 1000;

/** One endless game of short rounds. Each pair raises the score; each round enters it, and types the score as the name. */
async function playAndNote(window: GameWindow, seen: { at: number; score: number; signed: number }[]) {
  const next = window.page.getByRole('button', { name: 'Next round' }).last();
  if ((await window.board()).cells.length === 0) await window.menu('pause');
  for (
    let { signed } = seen.at(-1);
    ;
    seen.push({ score: await window.score(), signed, at: performance.now() })
  ) {
    const board = await window.board();
    const [move] = listMoves(board);
    if (move) for (const cell of move) await window.page.mouse.click(...board.centres[cell]);
    else if (await window.dialog.isVisible()) {
      signed = await window.score();
      await window.dialog.getByRole('textbox').fill(String(signed));
      await next.click();
    } else
      await window.page
        .getByRole('button', { name: 'Result' })
        .click({ timeout: 200 })
        .catch(() => {});
  }
}

test(
  `after each of ${KILLS} kills the app starts, and has lost no score, no setting and at most a second of play`,
  { timeout: 20_000 * KILLS },
  async () => {
    const data = scratchFolder();
    const playthrough = begin(link, { ...CLASSIC, mode: 'custom', columns: 4, rows: 4, kinds: 4 });
    await prepareData(data, { playthrough, settings: { musicVolume: 15 } });
    const random = Random.fromSeed(1);
    let kept = { at: 0, score: 0, signed: 0 };
    for (let round = 0; round < KILLS; round++) {
      const window = await GameWindow.open(data);
      expect([await window.score(), await window.page.getByRole('alert').count()]).toEqual([kept.score, 0]);
      const seen = [kept];
      const playing = playAndNote(window, seen).catch(() => {});
      await sleep(300 + random.below(3000));
      const due = seen.findLast(({ at }) => at < performance.now() - PROMISED_MS);
      await window.kill();
      await playing;

      const warnings = [];
      const profile = new Profile(data, (warning) => warnings.push(warning));
      const recording = profile.savesOf(link).of().recording();
      const { score } = link.status(new Playback(link, recording).verify().state);
      const { playerName = 0, musicVolume } = profile.stores.settings.entries;
      const [table] = Object.values(profile.stores.scores.entries) as { scores: { score: number }[] }[];
      expect([
        warnings,
        recording.inputs.some(([, input]) => isStored(input)),
        musicVolume,
        window.errors,
      ]).toEqual([[], false, 15, []]);
      expect(score).toBeGreaterThanOrEqual(due.score);
      expect(Number(playerName)).toBeGreaterThanOrEqual(due.signed);
      expect(table?.scores[0].score ?? 0).toBeGreaterThanOrEqual(due.signed);
      await profile.disk.close();
      kept = { at: 0, score, signed: due.signed };
    }
    expect(kept.score).toBeGreaterThan(0);
  },
);

test.each(['2048', 'dodge', 'rps', 'maze'])('a kill in %s costs nothing that is a second old', async (id) => {
  const window = await GameWindow.open(scratchFolder(), { args: [`--play=${id}`] });
  const keys = findGame(id).controls.map(({ initial }) => initial[0]);
  for (const key of ['Space', ...keys, ...keys]) await window.page.keyboard.press(key, { delay: 40 });
  await window.painted();
  const panel = (shown: GameWindow) => shown.page.locator('.panel .facts').textContent();
  const [score, facts] = [await window.score(), await panel(window)];
  await sleep(PROMISED_MS);
  await window.kill();

  const profile = new Profile(window.data, (warning) => expect.unreachable(warning.en));
  const recording = profile.savesOf(findGame(id)).of().recording();
  new Playback(findGame(id), recording).verify();
  await profile.disk.close();
  const again = await launch({ data: window.data });
  expect([recording.elapsed > 0, await again.page.getByRole('alert').count()]).toEqual([true, 0]);
  // Only a real-time game has gone on by itself.
  if (findGame(id).realTime) expect(await again.score()).toBeGreaterThanOrEqual(score);
  else expect([await again.score(), await panel(again)]).toEqual([score, facts]);
});

test('a crashed page comes back to the saved game', async () => {
  const window = await launch();
  const score = await playPairs(window, 2);
  await window.page.waitForTimeout(PROMISED_MS);
  const shown = await window.app.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise<void>((loaded) => page.once('did-finish-load', () => loaded()));
    return page.executeJavaScript(`new Promise((done) => setInterval(() => {
      if (document.querySelector('.paused')) done(document.querySelector('[data-testid=score]').textContent);
    }, 20))`);
  });
  expect(Number(shown)).toBe(score);
});

test('damaged files and a disk that cannot be written each give a notice, and play goes on', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'settings.json'), '\0\0\0');
  writeFileSync(join(data, 'saves'), '');
  const window = await launch({ data });
  const score = await playPairs(window, 2);
  const alerts = () => window.page.getByRole('alert').allTextContents();
  await expect
    .poll(alerts)
    .toEqual([expect.stringContaining('settings.json was damaged'), expect.stringContaining('Cannot save')]);
  expect(await window.score()).toBe(score);
});

// Permissions do not stop root. A folder whose path leaves no room for a file's name stops everyone.
test.runIf(process.platform === 'linux')(
  'a data folder in which no file can be made does not stop the game',
  async () => {
    const deep = (scratchFolder() + `/${'x'.repeat(199)}`.repeat(21)).split('');
    while (Buffer.byteLength(deep.join('')) > 4092) deep.pop();
    mkdirSync(deep.join(''), { recursive: true });
    const window = await launch({ data: deep.join('') });
    const score = await playPairs(window, 1);
    await window.page.getByRole('alert').getByText('Cannot save').waitFor();
    expect(await window.score()).toBe(score);
  },
);
