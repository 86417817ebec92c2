import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/paths.ts';

const gameOf = (path: string) => /\/games\/(\w+)\//.exec(path)?.[1];

test('no game imports another, and of the frame only the two lists import a game', () => {
  const crossings = ['src-core', 'src-renderer'].flatMap((side) =>
    readdirSync(join(ROOT, side), { recursive: true, encoding: 'utf8' })
      .map((name) => `${side}/${name.replaceAll('\\', '/')}`)
      .filter((file) => /\.tsx?$/.test(file))
      .filter((file) =>
        [...readFileSync(join(ROOT, file), 'utf8').matchAll(/from '(\..*)'/g)]
          .map(([, target]) => gameOf(posix.join(file, '..', target)))
          .some((game) => game && game !== gameOf(file)),
      ),
  );
  expect(crossings).toEqual(['src-core/games/index.ts', 'src-renderer/games/index.ts']);
});
