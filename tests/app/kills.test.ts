import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { cpSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GAMES } from '../../src-core/games/index.ts';
import { link } from '../../src-core/games/link/game.ts';
import { listMoves } from '../../src-core/games/link/moves.ts';
import { CLASSIC } from '../../src-core/games/link/options.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { isStored } from '../../src-core/play/position.ts';
import { Random } from '../../src-core/random.ts';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { ROOT, SAMPLES } from '../support/paths.ts';
import { openProfile, prepareData } from '../support/saves.ts';
import { GameWindow } from '../support/window.ts';

const KILLS = Number(process.env.KILLS ?? 14);
/** A seventh of them come among the results of short rounds, and a seventh in a migration. */
const FEW_KILLS = Math.ceil(KILLS / 7);
const OTHER_KILLS = KILLS - 2 * FEW_KILLS;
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
  `after each of ${FEW_KILLS} kills the app starts, and has lost no score, no setting and at most a second of play`,
  { timeout: 20_000 * FEW_KILLS },
  async () => {
    const data = scratchFolder();
    const playthrough = begin(link, { ...CLASSIC, mode: 'custom', columns: 4, rows: 4, kinds: 4 });
    await prepareData(data, { playthrough, settings: { musicVolume: 15 } });
    const random = Random.fromSeed(1);
    let kept = { at: 0, score: 0, signed: 0 };
    for (let round = 0; round < FEW_KILLS; round++) {
      const window = await GameWindow.open(data);
      expect([await window.score(), await window.page.getByRole('alert').count()]).toEqual([kept.score, 0]);
      const seen = [kept];
      const playing = playAndNote(window, seen).catch(() => {});
      await sleep(1200 + random.below(2000));
      const due = seen.findLast(({ at }) => at < performance.now() - PROMISED_MS);
      await window.kill();
      await playing;

      const warnings = [];
      const profile = new Profile(data, (warning) => warnings.push(warning));
      const recording = profile.savesOf(link).of().recording();
      const { score } = link.status(new Playback(link, recording).verify().state);
      const { playerName = 0, musicVolume } = profile.stores().settings.entries;
      const [table] = Object.values(profile.stores().scores.entries) as { scores: { score: number }[] }[];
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

/** What a player would miss: every score, star, achievement and setting. */
function holdingsOf(profile: Profile) {
  const { settings, scores, progress } = profile.stores();
  const rows = Object.entries(scores.entries).flatMap(([key, table]) =>
    table['scores'].map(({ id }) => `${key} ${id}`),
  );
  const counts = Object.entries(progress.entries).flatMap(([key, value]) =>
    Object.entries<number>(key === 'achievements' ? value : (value['stars'] ?? {})).map(
      ([id, count]) => [`${key} ${id}`, count] as const,
    ),
  );
  const { game: _, ...chosen } = settings.entries;
  return { rows, counts: Object.fromEntries(counts), chosen };
}

/** Opens a folder as the next launch would, and expects all that it held before. */
async function expectWhole(data: string, before: ReturnType<typeof holdingsOf>) {
  const { profile, warnings } = openProfile(data);
  const saves = new Map(GAMES.map((game) => [game, profile.savesOf(game).of()?.recording()]));
  const now = holdingsOf(profile);
  await profile.disk.close();
  for (const [game, save] of saves) if (save) new Playback(game, save).verify();
  expect([warnings, now.chosen, now.rows]).toEqual([[], before.chosen, expect.arrayContaining(before.rows)]);
  for (const [id, count] of Object.entries(before.counts))
    expect(now.counts[id], id).toBeGreaterThanOrEqual(count);
  return { now, saves };
}

function releasedFolder() {
  const data = scratchFolder();
  cpSync(join(SAMPLES, 'format-1-played/data'), data, { recursive: true });
  return data;
}

async function releasedHoldings() {
  const { profile } = openProfile(releasedFolder());
  await profile.disk.close();
  return holdingsOf(profile);
}

/** Plays at random until the game ends, and notes the score and the seconds played. */
async function playAtRandom(window: GameWindow, game, random: Random, seen) {
  const keys = game.controls.filter(({ command }) => !command).map(({ initial }) => initial[0]);
  const { page } = window;
  await window.menu('new');
  await window.dialog
    .getByRole('button')
    .last()
    .click({ timeout: 300 })
    .catch(() => {});
  while (!(await window.dialog.isVisible())) {
    const board = await window.board();
    const pair = game.variantOf || game === link ? listMoves(board).at(0) : undefined;
    for (const cell of pair ?? []) await page.mouse.click(...board.centres[cell]);
    for (let press = 0; press < (pair ? 0 : 4); press++)
      await page.keyboard.press(random.pick(keys), { delay: 10 });
    seen.push({ score: await window.score(), at: performance.now() });
  }
}

test(
  `${OTHER_KILLS} kills, spread over every game and a match, lose no score, star, achievement or setting, and at most a second`,
  { timeout: 20_000 * OTHER_KILLS },
  async () => {
    const [data, random] = [releasedFolder(), Random.fromSeed(Number(process.env.SEED ?? 1))];
    let [held, scored] = [await releasedHoldings(), 0];
    for (let round = 0; round < OTHER_KILLS; round++) {
      const game = GAMES[round % GAMES.length];
      const window = await GameWindow.open(data, {
        args: [`--play=${game.id}/${Object.keys(game.offers)[0]}`],
      });
      expect(await window.page.getByRole('alert').count()).toBe(0);
      const seen = [];
      const playing = playAtRandom(window, game, random, seen).catch(() => {});
      await sleep((game.variantOf ? 4500 : 1500) + random.below(1200));
      const due = seen.findLast(({ at }) => at < performance.now() - PROMISED_MS)?.score ?? 0;
      await window.kill();
      await playing;
      const { now, saves } = await expectWhole(data, held);
      expect(window.errors).toEqual([]);
      expect(game.status(saves.get(game).state).score, game.id).toBeGreaterThanOrEqual(due - 0.01);
      [held, scored] = [now, scored + Number(due > 0)];
    }
    expect(scored).toBeGreaterThan(OTHER_KILLS / 4);
  },
);

test.runIf(process.platform !== 'win32')(
  `${FEW_KILLS} kills in the middle of a migration lose nothing`,
  { timeout: 20_000 * FEW_KILLS },
  async () => {
    const { executable, switches } = findRuntime();
    const held = await releasedHoldings();
    for (let round = 0; round < FEW_KILLS; round++) {
      const data = releasedFolder();
      // Each round lets one more change to the stored files through.
      const changes = on(watch(data, { recursive: true, persistent: false }), 'change');
      const args = [...switches, ROOT, `--user-data-dir=${data}`, '--lan-address=127.0.0.1'];
      const program = spawn(executable, args, { stdio: 'ignore', detached: true });
      let count = 0;
      for await (const [, name] of changes)
        if (/^(settings|scores|progress|saves)/.test(name) && count++ >= round % 12) break;
      process.kill(-program.pid, 'SIGKILL');
      await once(program, 'exit');
      expect((await expectWhole(data, held)).saves.get(link).id).toBe('relaxed');
    }
  },
);
