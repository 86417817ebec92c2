import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { lianlian } from '../support/cli.ts';
import { CLI } from '../support/paths.ts';

const play = (input: string, ...flags: string[]) => lianlian(['rps', 'play', '--seed', '7', ...flags], input);

function startPipe() {
  const child = spawn(process.execPath, [CLI, 'rps', 'play', '--json', '--seed', '1']);
  onTestFinished(() => void child.kill());
  return {
    child,
    exited: once(child, 'exit'),
    answers: createInterface(child.stdout)[Symbol.asyncIterator](),
  };
}

test('answers each line before the next is written, so that a program can play it', async () => {
  const { child, exited, answers } = startPipe();
  const results = [];
  for (let hand = 'r'; results.length < 60;) {
    child.stdin.write(`${hand}\n`);
    const { you, rival, result } = JSON.parse((await answers.next()).value);
    expect([you, result]).toEqual([
      hand,
      you === rival ? 'drawn' : 'rspr'.includes(you + rival) ? 'won' : 'lost',
    ]);
    results.push(result);
    hand = rival;
  }
  expect(new Set(results.slice(30))).toEqual(new Set(['lost']));
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

test('reads initials and words in both languages, and the same seed gives the same answers', () => {
  const words = play('\uFEFFRock\r\n\n 剪刀 \n布\nscissors\n石头\nＰ\n剪子\npaper', '--json');
  expect(
    words
      .json()
      .map(({ you }) => you)
      .join(''),
  ).toBe('rspsrpsp');
  expect(words.stdout).toBe(play('r\ns\np\ns\nr\np\ns\np\n', '--json').stdout);
});

test('prints the throw and the tally', () => {
  const last = play('r\n'.repeat(20)).stdout.trim().split('\n').at(-1);
  const [, ...tally] = /^paper: you lost \(won (\d+), lost (\d+), drawn (\d+)\)$/.exec(last);
  expect(tally.reduce((sum, count) => sum + Number(count), 0)).toBe(20);
});

test('stops at a line that is no throw, after answering those before it', () => {
  const { status, stderr, json } = play('r\n\nlizard\nr\n', '--json');
  expect([status, json().length]).toEqual([2, 1]);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('standard input: line 3: "lizard"')]);
});

test('refuses a line that never ends, without waiting for the pipe to close', async () => {
  const { child, exited } = startPipe();
  child.stdin.write('r'.repeat(5000));
  expect(await exited).toEqual([2, null]);
});
