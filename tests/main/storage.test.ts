import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { link } from '../../src-core/games/link/game.ts';
import { RELAXED } from '../../src-core/games/link/options.ts';
import { snake } from '../../src-core/games/snake/game.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { withScore } from '../../src-core/profile/scores.ts';
import { formatLine } from '../../src-main/storage/log.ts';
import { begin, playOn, recordingOf } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { BOTS } from '../support/players.ts';
import { bytesIn, openProfile } from '../support/saves.ts';

const playLink = (turns: number) => playOn(begin(link, RELAXED), BOTS.link, { turns });
const [linkGame, snakeGame] = [playLink(9), playOn(begin(snake), BOTS.snake, { turns: 9 })];
const classic = (seed: number) => playOn(begin(link, link.defaults, seed), BOTS.link, { turns: seed + 3 });
const table = withScore(
  { 'link/classic': withScore({}, classic(2), '小红', '2027-01-01') },
  classic(3),
  '小明',
  '2027-01-02',
);
const PROGRESS = { stars: { 1: 3, 2: 1 }, days: ['2027-01-01', '2027-01-02'] };

function open(folder: string) {
  const { profile, warnings } = openProfile(folder);
  const { settings, scores, progress } = profile.stores();
  const saves = [link, snake].map((game) => profile.savesOf(game).of()?.recording());
  return {
    profile,
    warnings,
    all: { settings: settings.entries, scores: scores.entries, progress: progress.entries, saves },
  };
}

const EVERYTHING = {
  settings: { theme: 'light', musicVolume: 15 },
  scores: { 'link/classic': table },
  progress: { link: PROGRESS, statistics: {} },
  saves: [recordingOf(linkGame), recordingOf(snakeGame)],
};

async function filledFolder() {
  const folder = scratchFolder();
  const { profile } = open(folder);
  for (const store of ['settings', 'scores', 'progress'] as const)
    for (const [key, value] of Object.entries(EVERYTHING[store])) profile.store(store, key, value);
  profile.saveGame(snake, snakeGame.snapshot(), snakeGame.inputs);
  // A line of the log for each turn.
  for (let turns = 0, sent = 0; turns <= 9; turns++) {
    const sofar = playLink(turns);
    profile.saveGame(link, sofar.snapshot(), sofar.inputs.slice(sent));
    sent = sofar.inputs.length;
  }
  await profile.disk.close();
  return folder;
}

const edit = (path: string, change: (text: string) => string) => {
  const text = change(readFileSync(path, 'utf8'));
  writeFileSync(path, text);
  return text;
};

const setAside = (folder: string) =>
  Object.entries(bytesIn(folder)).flatMap(([name, text]) => (name.includes('set-aside') ? [text] : []));

const FILES = ['settings.json', 'scores.json', 'progress.json', 'saves/link.json', 'saves/link.relaxed.json'];
const DAMAGE = {
  truncated: (text: string) => text.slice(0, text.length >> 1),
  empty: () => '',
  'filled with NULs': (text: string) => '\0'.repeat(text.length),
  'not an object': () => 'null',
  'edited by hand': (text: string) =>
    text
      .replace('"light"', '"pink"')
      .replace(/"(score|1)": ?/, '$&-')
      .replace('"mode":"relaxed"', '"mode":"../x"'),
};

describe.each(FILES)('%s', (name) => {
  test.each(Object.entries(DAMAGE))(
    '%s is set aside, the backup is used, and the player is told once',
    async (_, damage) => {
      const folder = await filledFolder();
      const damaged = edit(join(folder, name), damage);
      const first = open(folder);
      await first.profile.disk.close();
      expect(first.all).toEqual(EVERYTHING);
      expect(first.warnings).toEqual([expect.stringContaining(join(name))]);
      expect(setAside(folder)).toEqual([damaged]);
      expect(open(folder)).toMatchObject({ all: EVERYTHING, warnings: [] });
    },
  );

  test('has a damaged backup mended', async () => {
    const folder = await filledFolder();
    edit(join(folder, `${name}.bak`), DAMAGE.truncated);
    await open(folder).profile.disk.close();
    edit(join(folder, name), DAMAGE.empty);
    expect(open(folder).all).toEqual(EVERYTHING);
  });
});

test('the backup is the last copy that was read back sound, not a second write of the same text', async () => {
  const folder = await filledFolder();
  const { profile } = open(folder);
  profile.store('settings', 'musicVolume', 50);
  await profile.disk.writer.idle();
  edit(join(folder, 'settings.json'), DAMAGE.truncated);
  await profile.disk.close();
  expect(open(folder).all.settings).toEqual(EVERYTHING.settings);
});

describe('files from a newer version', () => {
  const raise = (field: string) => (text: string) =>
    text.replace(new RegExp(`"${field}": ?\\d+`), `"${field}":99`);
  const cases = [...FILES.map((name) => [name, 'format']), ['saves/link.relaxed.json', 'version']];

  test.each(cases)(
    '%s with a later %s is left byte for byte through play, and is whole afterwards',
    async (name, field) => {
      const folder = await filledFolder();
      const copies = [name, `${name}.bak`].map((copy) => join(folder, copy));
      const originals = copies.map((path) => readFileSync(path));
      const newer = copies.map((path) => edit(path, raise(field)));

      const { profile, warnings } = open(folder);
      const store = (['settings', 'scores', 'progress'] as const).find((one) => name === `${one}.json`);
      if (store === 'settings') profile.store(store, 'theme', 'dark');
      if (store === 'scores') profile.store(store, 'link/classic', { ...table, scores: [] });
      if (store === 'progress') profile.store(store, 'link', { stars: {}, days: [] });
      for (const other of store ? [] : [begin(link, name.includes('relaxed') ? RELAXED : link.defaults, 7)]) {
        profile.saveGame(link, other.snapshot(), other.inputs);
        expect(profile.savesOf(link).of().recording()).toEqual(recordingOf(other));
      }
      await profile.disk.close();
      expect(warnings).toEqual([expect.stringMatching(/from a newer version/)]);
      expect([copies.map((path) => readFileSync(path, 'utf8')), setAside(folder)]).toEqual([newer, []]);

      copies.forEach((path, index) => writeFileSync(path, originals[index]));
      expect(open(folder)).toMatchObject({ all: EVERYTHING, warnings: [] });
    },
  );

  test('a last replay is left too', async () => {
    const folder = await filledFolder();
    mkdirSync(join(folder, 'replays'));
    const { profile, warnings } = open(folder);
    writeFileSync(profile.replayPath('link'), '{"lianlian":"replay","format":99}');
    profile.keepReplay(link, 'relaxed', false);
    await profile.disk.close();
    expect([readFileSync(profile.replayPath('link'), 'utf8'), warnings.length]).toEqual([
      '{"lianlian":"replay","format":99}',
      1,
    ]);
  });
});

test('with no good copy, damage costs one setting, one row, one star or one save, and nothing else', async () => {
  const folder = await filledFolder();
  for (const name of FILES.filter((file) => file !== 'saves/link.json'))
    for (const copy of ['', '.bak']) edit(join(folder, name + copy), DAMAGE['edited by hand']);
  const { all, profile, warnings } = open(folder);
  await profile.disk.close();
  const left = {
    settings: { musicVolume: 15 },
    scores: { 'link/classic': { ...table, scores: table.scores.slice(1) } },
    progress: { link: { ...PROGRESS, stars: { 2: 1 } }, statistics: {} },
    saves: [undefined, recordingOf(snakeGame)],
  };
  expect([all, warnings.length]).toEqual([left, 4]);
  expect(open(folder)).toMatchObject({ all: left, warnings: [] });
});

test('a setting changed in Notepad, with its byte-order mark, is simply used', async () => {
  const folder = await filledFolder();
  edit(join(folder, 'settings.json'), (text) => `\uFEFF${text.replace('15', '20').replaceAll('\n', '\r\n')}`);
  expect(open(folder)).toMatchObject({ all: { settings: { musicVolume: 20 } }, warnings: [] });
});

test('each mode keeps its own game, and the latest is remembered', async () => {
  const folder = await filledFolder();
  const { profile } = open(folder);
  profile.saveGame(link, classic(2).snapshot(), classic(2).inputs);
  await profile.disk.close();
  const saves = open(folder).profile.savesOf(link);
  expect([saves.of().recording(), saves.of('relaxed').recording()]).toEqual([
    recordingOf(classic(2)),
    recordingOf(linkGame),
  ]);
});

describe('the log of inputs', () => {
  const logIn = (folder: string) => join(folder, 'saves', `link-${linkGame.id}.log`);

  test('is not read in order to resume', async () => {
    const folder = await filledFolder();
    edit(logIn(folder), DAMAGE['filled with NULs']);
    const { profile, warnings } = openProfile(folder);
    expect([profile.savesOf(link).of().snapshot, warnings]).toEqual([linkGame.snapshot(), []]);
  });

  test('may end in inputs that no snapshot saw, or in a torn line, and still goes on rightly', async () => {
    const folder = await filledFolder();
    const { length } = linkGame.inputs;
    appendFileSync(logIn(folder), `${formatLine([length, [[99999, 'undo']]])}\n[${length + 1},[[9`);
    const { profile } = openProfile(folder);
    const later = playLink(12);
    profile.saveGame(link, later.snapshot(), later.inputs.slice(length));
    await profile.disk.close();
    expect(open(folder)).toMatchObject({ all: { saves: [recordingOf(later), {}] }, warnings: [] });
  });

  test('loses nothing with its last byte', async () => {
    const folder = await filledFolder();
    edit(logIn(folder), (text) => text.slice(0, -1));
    const { profile } = openProfile(folder);
    const later = playLink(12);
    profile.saveGame(link, later.snapshot(), later.inputs.slice(linkGame.inputs.length));
    await profile.disk.close();
    expect(open(folder)).toMatchObject({ all: { saves: [recordingOf(later), {}] }, warnings: [] });
  });

  test.each([
    ['cut short', (text: string) => text.slice(0, -250)],
    ['edited', (text: string) => text.replace(/(.*"tile":)\d+((.*\n){5}.*)$/, '$1900$2')],
  ])('%s keeps the game, and the replay, undo and Restart point before the damage', async (_, damage) => {
    const folder = await filledFolder();
    const damaged = edit(logIn(folder), damage);
    const { all, warnings, profile } = open(folder);
    await profile.disk.close();
    const [recording] = all.saves;
    const { state, past } = new Playback(link, recording, 100).verify();
    expect([state, past !== undefined, setAside(folder)]).toEqual([linkGame.state, true, [damaged]]);
    expect(recording.inputs.slice(0, 5)).toEqual(linkGame.inputs.slice(0, 5));
    expect(Playthrough.restart(link, recording).state).toEqual(playLink(0).state);
    expect(warnings).toEqual([expect.stringContaining('missing or damaged')]);
    expect(open(folder)).toMatchObject({ all: { saves: [recording, {}] }, warnings: [] });
  });

  test('may be lost without costing the game, and the player is told at once, and once', async () => {
    const folder = await filledFolder();
    rmSync(logIn(folder));
    const { profile, warnings } = openProfile(folder);
    expect([profile.savesOf(link).of().snapshot, warnings.length]).toEqual([linkGame.snapshot(), 1]);
    await profile.disk.close();
    expect(open(folder).warnings).toEqual([]);
  });

  test('goes when a new game takes its place, but only once neither copy of the snapshot needs it', async () => {
    const folder = await filledFolder();
    const { profile } = open(folder);
    const next = begin(link, RELAXED, 2);
    profile.saveGame(link, next.snapshot(), next.inputs);
    profile.saveGame(link, next.snapshot(), []);
    while (existsSync(logIn(folder))) await new Promise((done) => setImmediate(done));
    for (const copy of ['', '.bak'])
      expect(readFileSync(join(folder, `saves/link.relaxed.json${copy}`), 'utf8')).toContain(next.id);
    await profile.disk.close();
    expect(readdirSync(join(folder, 'saves')).filter((name) => name.startsWith('link-'))).toEqual([
      `link-${next.id}.log`,
    ]);
  });

  test('that has grown long is kept as the last replay when the next begins', async () => {
    const { profile } = open(await filledFolder());
    const game = playLink(9);
    game.startNewLog();
    profile.saveGame(link, game.snapshot(), game.inputs);
    await profile.disk.close();
    expect(JSON.parse(readFileSync(profile.replayPath('link'), 'utf8')).inputs).toEqual(linkGame.inputs);
    expect(profile.savesOf(link).of().recording()).toEqual(recordingOf(game));
  });
});

test('a disk that cannot be written gives one notice, and everything is written once it can be', async () => {
  const folder = scratchFolder();
  const { profile, warnings } = open(folder);
  // Unlike a permission, a file where a folder belongs stops every user on every system.
  writeFileSync(join(folder, 'saves'), '');
  for (let from = 0; from < linkGame.inputs.length; from += 9) {
    profile.saveGame(link, linkGame.snapshot(), linkGame.inputs.slice(from, from + 9));
    await profile.disk.writer.idle();
  }
  expect(warnings).toEqual([expect.stringContaining('Cannot save')]);
  rmSync(join(folder, 'saves'));
  await profile.disk.close();
  expect(open(folder).all.saves[0]).toEqual(recordingOf(linkGame));
});

test('at shutdown, what is waiting is written at once', async () => {
  const folder = scratchFolder();
  const { profile } = open(folder);
  profile.saveGame(link, linkGame.snapshot(), linkGame.inputs);
  profile.disk.writer.finishNow();
  expect(open(folder).all.saves[0]).toEqual(recordingOf(linkGame));
  await profile.disk.close();
});

test('a score that leaves its table takes its replay along', async () => {
  const { profile } = open(await filledFolder());
  const replays = async () => (
    await profile.disk.writer.idle(),
    readdirSync(join(profile.replayPath('link'), '..'))
  );
  profile.saveGame(link, classic(3).snapshot(), classic(3).inputs);
  profile.keepReplay(link, 'classic', true);
  expect(await replays()).toEqual(['link.lianlian', 'test-3.lianlian']);
  profile.store('scores', 'link/classic', { ...table, scores: [] });
  expect(await replays()).toEqual(['link.lianlian']);
});

test('an unknown key or a value that does not fit is never stored', () => {
  const { profile } = open(scratchFolder());
  expect(() => profile.store('settings', 'theme', 'pink')).toThrow(/Invalid/);
  expect(() => profile.store('settings', '__proto__', {})).toThrow(/Invalid/);
  expect(() => profile.saveGame(link, { ...linkGame.snapshot(), id: '../x' }, [])).toThrow(/Invalid/);
});

test('time that was only noted is there after a kill; a note that is damaged, or of another snapshot, is passed over', async () => {
  const [folder, game] = [scratchFolder(), classic(2)];
  const { profile } = openProfile(folder);
  profile.saveGame(link, game.snapshot(), game.inputs);
  await profile.disk.writer.idle();
  const saved = game.snapshot();
  for (const ms of [10_000, 7])
    profile
      .savesOf(link)
      .of()
      .noteTime((game.advance(ms), game.elapsed));
  const reopened = async () => {
    const next = open(folder);
    await next.profile.disk.close();
    return [next.warnings, next.profile.savesOf(link).of().snapshot];
  };
  expect(await reopened()).toEqual([[], game.snapshot()]);
  const note = join(folder, 'saves/link.classic.time');
  const sound = readFileSync(note, 'utf8');
  writeFileSync(note, sound.replace('[', '[1'));
  expect(await reopened()).toEqual([[], saved]);
  writeFileSync(note, sound);
  profile.saveGame(link, classic(1).snapshot(), classic(1).inputs);
  await profile.disk.close();
  expect(await reopened()).toEqual([[], classic(1).snapshot()]);
});
