import { randomInt } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Command } from 'commander';
import { HAND_IDS, parseHand, verdictOf } from '../../src-core/games/rps/hands.ts';
import { DEFAULTS } from '../../src-core/games/rps/options.ts';
import { withChoice } from '../../src-core/games/rps/rivals.ts';
import { act, start } from '../../src-core/games/rps/rules.ts';
import { MAX_SEED } from '../../src-core/random.ts';
import { print, type Printing, Refusal, wholeNumber } from './io.ts';

const LONGEST_LINE = 1000;
const VERDICT_WORDS = { won: 'you won', lost: 'you lost', drawn: 'a draw' };

/** Each line as soon as it is whole. One that is too long is cut short, so that endless input cannot fill the memory. */
async function* linesOf(stream: Readable): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_LINE) break;
  }
  yield rest;
}

async function play({ seed = randomInt(MAX_SEED), json }: Printing & { seed?: number }): Promise<void> {
  let state = withChoice(start({ ...DEFAULTS, match: 'endless', rival: 'mind' }, seed));
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number++;
    if (line.length <= LONGEST_LINE && line.trim() === '') continue;
    const hand = line.length <= LONGEST_LINE ? parseHand(line) : undefined;
    if (hand === undefined) {
      const shown = JSON.stringify(line.trim().slice(0, 20));
      throw new Refusal(`standard input: line ${number}: ${shown} is not a throw: write r, p or s`);
    }
    const step = act(state, { type: 'throw', hand });
    if (!step || !state.chosen) throw new Error('the rival has not chosen');
    const [{ rival }, { tally }] = [state.chosen, step.state];
    const result = verdictOf(hand, rival);
    await print(
      json
        ? JSON.stringify({ you: HAND_IDS[hand][0], rival: HAND_IDS[rival][0], result })
        : `${HAND_IDS[rival]}: ${VERDICT_WORDS[result]} (won ${tally.won}, lost ${tally.lost}, drawn ${tally.drawn})`,
    );
    state = withChoice(step.state);
  }
}

export function addRps(program: Command): void {
  program
    .command('rps')
    .description('Rock-paper-scissors: play the mind reader')
    .command('play')
    .description("answer each line (r, p, s, or the word in English or Chinese) with the mind reader's throw")
    .option(
      '--seed <N>',
      'the same seed and throws give the same answers (default: random)',
      wholeNumber(0, MAX_SEED),
    )
    .option('--json', 'print one line of JSON for each throw')
    .action(play);
}
