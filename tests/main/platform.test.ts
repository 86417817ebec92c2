import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { removalMacro } from '../../scripts/installed-files.js';
import { GAMES } from '../../src-core/games/index.ts';
import * as on from '../../src-core/platform.ts';
import { parseDestination } from '../../src-core/play/destination.ts';
import { installTrouble } from '../../src-main/launcher/install-trouble.ts';
import { sandboxTrouble } from '../../src-main/launcher/sandbox.ts';
import { menuTemplate } from '../../src-main/menu-template.ts';
import { jumpList, shortcuts } from '../../src-main/shortcuts.ts';
import { fitted, steadied } from '../../src-main/window-place.ts';
import { scratchFolder } from '../support/cli.ts';

const PLATFORMS = ['win32', 'darwin', 'linux'];

test.each<[string, (platform: string) => unknown, unknown[]]>([
  ['Ctrl+H', (platform) => on.chordOn(platform, 'Ctrl+H'), ['Ctrl+H', 'Ctrl+Shift+H', 'Ctrl+H']],
  ['Ctrl+N', (platform) => on.chordOn(platform, 'Ctrl+N'), ['Ctrl+N', 'Ctrl+N', 'Ctrl+N']],
  ['the name of Ctrl', on.ctrlLabel, ['Ctrl+', '⌘', 'Ctrl+']],
  ['a click with Ctrl', (platform) => on.buttonsOn(platform, 1, true), [1, 2, 1]],
  ['a plain click', (platform) => on.buttonsOn(platform, 1, false), [1, 1, 1]],
  ['who tells of an open menu', on.reportingMenus, ['submenus', 'root', 'submenus']],
  ['fading on Electron 41', (platform) => on.canFade(platform, '41.1.0'), [true, true, false]],
  ['fading on Electron 46', (platform) => on.canFade(platform, '46.0.0'), [true, true, true]],
  ['shortcuts', on.shortcutsPlace, ['jump list', 'dock', undefined]],
  ['the app id', on.needsAppId, [true, false, false]],
  ['a title bar outside the bounds', (platform) => on.titleBarOutside(platform) > 0, [false, false, true]],
])('%s on Windows, macOS and Linux', (_, choice, answers) => expect(PLATFORMS.map(choice)).toEqual(answers));

const itemsOf = (items) => items.flatMap((item) => [item, ...itemsOf(item.submenu ?? [])]);
const menuOn = (platform: string, { language = 'en', game = 'link' } = {}) =>
  menuTemplate(
    { platform, language: language as 'en', game, paused: false, enabled: [], caps: {}, settings: {} },
    { command() {}, setting() {}, go() {} },
  );

test.each(PLATFORMS)('on %s the menu shows keys, and takes none from a text field', (platform) => {
  const items = itemsOf(menuOn(platform));
  const keyOf = (id: string) =>
    items.filter((item) => item.id === id).map(({ label, accelerator }) => accelerator ?? label)[0];
  expect(['hint', 'undo', 'new'].map(keyOf)).toEqual(
    platform === 'darwin' ? ['&Hint   H', 'Un&do   ⌘Z', 'CmdOrCtrl+N'] : ['H', 'CmdOrCtrl+Z', 'CmdOrCtrl+N'],
  );
  expect(items.some(({ role }) => role === 'editMenu')).toBe(platform === 'darwin');
  expect(items.some(({ accelerator }) => /^CmdOrCtrl\+[HM]$/.test(accelerator))).toBe(platform !== 'darwin');
});

test('the menu shows no key that the game has taken for a control of its own', () => {
  const keyIn = (game: string) =>
    itemsOf(menuOn('win32', { game })).find(({ id }) => id === 'shuffle').accelerator;
  expect([keyIn('link'), keyIn('blocks')]).toEqual(['R', undefined]);
});

test.each(GAMES)('no two items of a menu share a mnemonic in $id', ({ id }) => {
  for (const language of ['zh', 'en']) {
    const bar = menuOn('win32', { language, game: id });
    for (const items of [bar, ...itemsOf(bar).flatMap(({ submenu }) => (submenu ? [submenu] : []))]) {
      const letters = items.flatMap(({ label }) => /&(.)/.exec(label ?? '')?.[1].toUpperCase() ?? []);
      expect(letters).toEqual([...new Set(letters)]);
    }
  }
});

test('the jump list offers Daily, Adventure and each other game, through the exe that the player has', () => {
  const launch = {
    execPath: 'C:\\Temp\\x\\lianlian.exe',
    env: { PORTABLE_EXECUTABLE_FILE: 'D:\\连连看.exe' },
    args: [],
  };
  const tasks = jumpList('zh', launch);
  expect(tasks.map((task) => parseDestination(task.arguments.replace('--play=', '')))).toEqual(
    shortcuts('zh').map(({ destination }) => destination),
  );
  expect([tasks.length, tasks[0].title, tasks[0].program]).toEqual([
    GAMES.length + 1,
    '每日一局',
    'D:\\连连看.exe',
  ]);
  expect(jumpList('en', { ...launch, env: {}, args: ['--user-data-dir=E:\\'] })[1]).toMatchObject({
    program: launch.execPath,
    arguments: '"--user-data-dir=E:\\\\" --play=link/adventure',
  });
});

test('a window always lies inside the work area', async () => {
  const [place, side] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: 300, max: 5000 })];
  const rectangle = fc.record({ x: place, y: place, width: side, height: side });
  await fc.assert(
    fc.property(fc.option(rectangle), rectangle, fc.nat(40), (remembered, area, frame) => {
      const { x, y, width, height } = fitted(remembered, area, frame);
      const margins = [
        x - area.x,
        y - frame - area.y,
        area.x + area.width - x - width,
        area.y + area.height - y - height,
      ];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    }),
  );
});

test("a window does not grow by the system's rounding, and follows the player's hand", () => {
  const asked = { x: 100, y: 100, width: 1100, height: 760 };
  expect(steadied({ ...asked, width: 1103, height: 762 }, asked)).toEqual(asked);
  expect(steadied({ ...asked, x: 300, width: 1103, height: 600 }, asked)).toEqual({
    ...asked,
    x: 300,
    height: 600,
  });
});

test('the sandbox is kept wherever it can run, and otherwise one line names the cure', () => {
  const facts = {
    platform: 'linux',
    isRoot: false,
    helper: '/a b/chrome-sandbox',
    helperWorks: () => false,
    namespacesWork: () => false,
  };
  expect(sandboxTrouble(facts)).toMatch(/^[^\n]*sudo chmod 4755 '\/a b\/chrome-sandbox'$/);
  expect(sandboxTrouble({ ...facts, isRoot: true })).toMatch(/ordinary user/);
  const others = [
    { helperWorks: () => true },
    { namespacesWork: () => true },
    { platform: 'win32' },
    { platform: 'darwin' },
  ];
  expect(others.map((other) => sandboxTrouble({ ...facts, ...other }))).toEqual(others.map(() => undefined));
});

test.each([
  [
    'Command failed: npm install\nnpm error code ENOSPC\nnpm error nospc',
    /not be installed \(npm error code ENOSPC\)/,
  ],
  ["EACCES: permission denied, mkdir '/x'", /not be installed \(EACCES: permission denied/],
  [
    'Command failed: node install.js\nTypeError: fetch failed\n    at x',
    /not be downloaded \(TypeError: fetch failed\).*ELECTRON_MIRROR/,
  ],
])('a failed install of Electron names its cause: %s', (message, told) =>
  expect(installTrouble(new Error(message))).toMatch(told),
);

test('the uninstaller is told of each packed file, and removes no folder that holds anything else', () => {
  const packed = scratchFolder();
  mkdirSync(join(packed, 'a/b'), { recursive: true });
  for (const file of ['x$.exe', 'a/b/c.pak']) writeFileSync(join(packed, file), '');
  expect(
    removalMacro(packed)
      .split('\n')
      .slice(1, -2)
      .map((line) => line.trim().replace('${folder}', '')),
  ).toEqual(['Delete "\\x$$.exe"', 'Delete "\\a\\b\\c.pak"', 'RMDir "\\a\\b"', 'RMDir "\\a"']);
});
