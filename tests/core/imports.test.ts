import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { GAMES } from '../../src-core/games/index.ts';
import { scratchFolder } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';

const gameOf = (path: string) => /\/games\/([^/]+)\//.exec(path)?.[1];

/** Whether a file imports from a game that it is not part of: by `from`, for its effects, or on demand. */
const crosses = (file: string, source: string) =>
  [...source.matchAll(/(?:from |import |import\(|new URL\()'(\.[^']*)'/g)]
    .map(([, target]) => gameOf(posix.join(file, '..', target)))
    .some((game) => game && game !== gameOf(file));

test('a crossing is found however the game is named and imported', () => {
  const from = 'src-renderer/games/tic-tac/scene.ts';
  for (const line of [
    "import type { A } from '../four-in-line/a.ts'",
    "import '../2048/a.css'",
    "await import('../link/a.ts')",
  ])
    expect(crosses(from, line), line).toBe(true);
  expect(crosses(from, "import { a } from '../../../src-core/games/tic-tac/a.ts'")).toBe(false);
});

test('no game imports another, and of the frame only the two lists import a game', () => {
  const crossings = ['src-core', 'src-main', 'src-renderer'].flatMap((side) =>
    readdirSync(join(ROOT, side), { recursive: true, encoding: 'utf8' })
      .map((name) => `${side}/${name.replaceAll('\\', '/')}`)
      // Each game's subcommands are its own.
      .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('src-main/cli/'))
      .filter((file) => crosses(file, readFileSync(join(ROOT, file), 'utf8'))),
  );
  expect(crossings).toEqual(['src-core/games/index.ts', 'src-renderer/games/index.ts']);
  expect(GAMES.map(({ id }) => id)).toEqual(GAME_IDS);
});

test('the linter lets each room of the renderer import only from those below it, types included', () => {
  const floors = { shell: 5, 'games/a-game': 4, play: 3, board: 2, ui: 1, audio: 1, '.': 0 };
  const folder = scratchFolder();
  cpSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  const upward = [];
  for (const [room, floor] of Object.entries(floors)) {
    for (const [other, otherFloor] of Object.entries(floors)) {
      const file = posix.join('src-renderer', room, `to-${other.replace(/\W/g, '')}.ts`);
      const path = posix.relative(room, `${other}/thing.ts`).replace(/^(?!\.)/, './');
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(
        join(folder, file),
        `import type { Thing } from '${path}';\nexport type Other = Thing[];\n`,
      );
      if (otherFloor > floor) upward.push(file);
    }
  }
  const linter = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll('\\', '/'));
  expect(new Set(refused)).toEqual(new Set(upward));
});
