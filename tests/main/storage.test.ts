import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { link } from '../../src-core/games/link/game.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { withScore } from '../../src-core/profile/scores.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { begin, playOn } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { BOTS } from '../support/players.ts';

const [linkGame, snakeGame] = [link, snake].map((game) => playOn(begin(game), BOTS[game.id], { turns: 9 }));
const table = withScore({}, linkGame, '小明', '2027-01-02');

function open(folder: string) {
  const warnings: string[] = [];
  const profile = new Profile(folder, ({ en }) => warnings.push(en));
  const [settings, scores] = [profile.shelves.settings.entries, profile.shelves.scores.entries];
  const all = { settings, scores, saves: [link, snake].map((game) => profile.savedGame(game).recording) };
  return { profile, warnings, all };
}

const EVERYTHING = {
  settings: { theme: 'light', musicVolume: 15 },
  scores: { 'link/classic': table },
  saves: [linkGame.recording(), snakeGame.recording()],
};

async function filledFolder() {
  const folder = scratchFolder();
  const { profile } = open(folder);
  for (const [key, value] of Object.entries(EVERYTHING.settings)) profile.store('settings', key, value);
  profile.store('scores', 'link/classic', table);
  for (const one of [linkGame, snakeGame]) profile.savedGame(one.game).save(one.snapshot(), 0, one.inputs);
  await profile.writer.idle();
  return folder;
}

const setAside = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('set-aside'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

const DAMAGE = {
  truncated: (text: string) => text.slice(0, text.length >> 1),
  empty: () => '',
  'filled with NULs': (text: string) => '\0'.repeat(text.length),
  'not an object': () => 'null',
  'from a newer version': (text: string) => text.replace(/"format": ?1/, '"format":2'),
  'edited by hand': (text: string) =>
    text
      .replace('"light"', '"pink"')
      .replace(/"score": ?/, '$&-')
      .replace('"round":1', '"round":2'),
};

describe.each(['settings.json', 'scores.json', 'saves/link.json'])('%s', (name) => {
  test.each(Object.entries(DAMAGE))(
    '%s is set aside, the last good copy is used, and the player is told once',
    async (_, damage) => {
      const folder = await filledFolder();
      const damaged = damage(readFileSync(join(folder, name), 'utf8'));
      writeFileSync(join(folder, name), damaged);
      const first = open(folder);
      await first.profile.writer.idle();
      expect(first.all).toEqual(EVERYTHING);
      expect(first.warnings).toEqual([expect.stringContaining(join(name))]);
      expect(setAside(folder)).toEqual([damaged]);
      expect(open(folder)).toMatchObject({ all: EVERYTHING, warnings: [] });
    },
  );
});

test("with no good copy, one bad setting or one game's save does not cost the rest", async () => {
  const folder = await filledFolder();
  for (const copy of ['', '.bak']) {
    writeFileSync(join(folder, `settings.json${copy}`), '{"format":1,"theme":"pink","musicVolume":15}');
    writeFileSync(join(folder, `saves/link.json${copy}`), '');
  }
  const { all, profile, warnings } = open(folder);
  await profile.writer.idle();
  expect(all).toEqual({
    ...EVERYTHING,
    settings: { musicVolume: 15 },
    saves: [undefined, snakeGame.recording()],
  });
  expect(warnings).toHaveLength(2);
});

test('a setting changed in Notepad, with its byte-order mark, is simply used', async () => {
  const folder = await filledFolder();
  writeFileSync(join(folder, 'settings.json'), '\uFEFF{\r\n"format": 1, "musicVolume": 20\r\n}');
  expect(open(folder)).toMatchObject({ all: { settings: { musicVolume: 20 } }, warnings: [] });
});

describe('the log of inputs', () => {
  const logIn = (folder: string) => join(folder, 'saves', `link-${linkGame.id}.log`);

  test('may end in inputs that no snapshot saw, or in a torn line, and still goes on rightly', async () => {
    const folder = await filledFolder();
    const { length } = linkGame.inputs;
    const unseen = '[[99999,"undo"]]';
    appendFileSync(logIn(folder), `\n[${length},${unseen},${crc32(unseen)}]\n[${length + 1},[[9`);
    const { profile, all } = open(folder);
    expect(all).toEqual(EVERYTHING);
    const later = playOn(begin(link), BOTS.link, { turns: 12 });
    profile.savedGame(link).save(later.snapshot(), length, later.inputs.slice(length));
    await profile.writer.idle();
    expect(open(folder).all.saves[0]).toEqual(later.recording());
  });

  test('may be lost without costing the game', async () => {
    const folder = await filledFolder();
    rmSync(logIn(folder));
    expect(open(folder).all.saves[0]).toEqual({ ...linkGame.snapshot(), logged: false, inputs: [] });
  });

  test('is set aside if it has been edited, and the game goes on without it', async () => {
    const folder = await filledFolder();
    const edited = readFileSync(logIn(folder), 'utf8').replace(/"tile":\d+/, '"tile":900');
    writeFileSync(logIn(folder), edited);
    const { all, warnings } = open(folder);
    expect([all.saves[0].logged, warnings.length, setAside(folder)]).toEqual([false, 1, [edited]]);
  });

  test('goes when a new game takes its place', async () => {
    const folder = await filledFolder();
    const { profile } = open(folder);
    const next = begin(link, link.defaults, 2);
    profile.savedGame(link).save(next.snapshot(), 0, next.inputs);
    await profile.writer.idle();
    expect(readdirSync(join(folder, 'saves')).filter((name) => name.startsWith('link-'))).toEqual([
      `link-${next.id}.log`,
    ]);
  });
});

test('a disk that cannot be written gives one notice, and everything is written once it can be', async () => {
  const folder = scratchFolder();
  const { profile, warnings } = open(folder);
  // Unlike a permission, a file where a folder belongs stops every user on every system.
  writeFileSync(join(folder, 'saves'), '');
  for (let from = 0; from < linkGame.inputs.length; from += 9) {
    profile.savedGame(link).save(linkGame.snapshot(), from, linkGame.inputs.slice(from, from + 9));
    await profile.writer.idle();
  }
  expect(warnings).toEqual([expect.stringContaining('Cannot save')]);
  rmSync(join(folder, 'saves'));
  mkdirSync(join(folder, 'saves'));
  await profile.writer.finish();
  expect(open(folder).all.saves[0]).toEqual(linkGame.recording());
});

test('at shutdown, what is waiting is written at once', async () => {
  const folder = scratchFolder();
  const { profile } = open(folder);
  profile.savedGame(link).save(linkGame.snapshot(), 0, linkGame.inputs);
  profile.writer.finishNow();
  expect(open(folder).all.saves[0]).toEqual(linkGame.recording());
  await profile.writer.idle();
});

test('a score that leaves the top ten takes its replay along', async () => {
  const { profile } = open(await filledFolder());
  const replays = async () => (
    await profile.writer.idle(),
    readdirSync(join(profile.replayPath('link'), '..'))
  );
  profile.keepReplay(link, true);
  expect(await replays()).toEqual(['link.lianlian', `${linkGame.id}.lianlian`]);
  profile.store('scores', 'link/classic', { ...table, scores: [] });
  expect(await replays()).toEqual(['link.lianlian']);
});

test('an unknown key or a value that does not fit is never stored', () => {
  const { profile } = open(scratchFolder());
  expect(() => profile.store('settings', 'theme', 'pink')).toThrow(/Invalid/);
  expect(() => profile.store('settings', '__proto__', {})).toThrow(/Invalid/);
  expect(() => profile.savedGame(link).save({ ...linkGame.snapshot(), id: '../x' }, 0, [])).toThrow(
    /Invalid/,
  );
});
