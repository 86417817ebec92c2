import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dealNoGuess } from '../../src-core/games/mines/deal.ts';
import { fieldOf, MINE, neededClicks } from '../../src-core/games/mines/field.ts';
import { mines } from '../../src-core/games/mines/game.ts';
import { LEVELS } from '../../src-core/games/mines/options.ts';
import { Cover } from '../../src-core/games/mines/state.ts';
import { Random } from '../../src-core/random.ts';
import { custom } from '../core/mines/fields.ts';
import { begin } from '../support/bots.ts';
import type { GameWindow } from '../support/window.ts';
import {
  type GameBench,
  median,
  ms,
  report,
  timeCommand,
  timeOnce,
  times,
  timeSideBySide,
} from './measure.ts';

const PEER = '/usr/games/sgt-mines';
const FRAME_MS = 1000 / 60;
const { expert } = LEVELS;
const MIDDLE = 775;

/** The peer prints a bitmap in hex, each half of it masked with SHA-1 digests of the other. */
function peerMines(line: string): number[] {
  const bytes = Buffer.from(line.split(',m')[1], 'hex');
  const halves = [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)];
  for (const [key, half] of [halves, halves.toReversed()]) {
    const mask = Buffer.concat(
      ['0', '1'].map((count) => createHash('sha1').update(key).update(count).digest()),
    );
    half.forEach((byte, index) => (half[index] = byte ^ mask[index]));
  }
  return [...Array(bytes.length * 8).keys()].filter((cell) => bytes[cell >> 3] & (0x80 >> (cell & 7)));
}

const medianValue = (fields: number[][]) =>
  median(fields.map((cells) => neededClicks(fieldOf(expert, cells)).length));

function runPeer(count: number, deals: number) {
  let printed = '';
  const flags = ['--generate', `${deals}`, `30x16n${count}#1`];
  const each = timeOnce(() => (printed = execFileSync(PEER, flags, { encoding: 'utf8' }))) / deals;
  return { each, value: medianValue(printed.trim().split('\n').map(peerMines)) };
}

function compareDealers(count: number, peerDeals: number): void {
  const what = `mines: 30x16 with ${count} mines`;
  const peer = existsSync(PEER) ? runPeer(count, peerDeals) : undefined;
  const rate = (each: number) => `${Math.round(1000 / each)} a second`;
  report(`${what}, sgt-mines`, peer ? rate(peer.each) : `not compared: ${PEER} is missing`);

  // The peer clicks anywhere, so the core does too.
  const random = Random.fromSeed(1);
  const deal = () => dealNoGuess({ ...expert, mines: count, first: random.below(480) }, random);
  const command = `mines deal --size 30x16 --mines ${count} --first 8,15 --seed 1 --count 1000 --json`;
  const ours = { core: timeSideBySide(deal)[0], 'command line': timeCommand(command.split(' ')) / 1000 };
  for (const [way, each] of Object.entries(ours)) {
    const lead = peer && peer.each / each;
    report(
      `${what}, ${way}`,
      rate(each) + (peer ? `, ${times(lead)}` : ''),
      peer && { is: '3× sgt-mines', met: lead >= 3 },
    );
  }
  const value = medianValue(Array.from({ length: 1000 }, deal));
  const target = peer && { is: 'no easier than sgt-mines', met: value >= peer.value };
  report(`${what}, median 3BV`, `${value}${peer ? `, sgt-mines ${peer.value}` : ''}`, target);
}

const nearlyEmpty = () => begin(mines, custom(50, 30, 10));

function largest() {
  const game = begin(mines, custom(50, 30, 250));
  game.play({ type: 'open', cell: MIDDLE });
  return game;
}

/** Opens safe cells all over the largest field, and then a mine. */
async function sweep(window: GameWindow): Promise<void> {
  const { field, covers } = largest().state;
  const { centres } = await window.board();
  const safe = [...covers.keys()].filter((cell) => covers[cell] !== Cover.open && field.cells[cell] !== MINE);
  for (const cell of [...Random.fromSeed(1).shuffle(safe).slice(0, 30), field.cells.indexOf(MINE)]) {
    await window.page.mouse.click(...centres[cell]);
    await window.page.waitForTimeout(80);
  }
  await window.page.waitForTimeout(700);
}

export const minesBench: GameBench = {
  core() {
    compareDealers(99, 1000);
    compareDealers(170, 150);
    const [opening] = timeSideBySide(() => nearlyEmpty().play({ type: 'open', cell: MIDDLE }));
    report('mines: deal and open a nearly empty 50x30', ms(opening), {
      is: 'within a frame',
      met: opening < FRAME_MS,
    });
  },
  input: {
    // The first click opens the middle. Every later press is on a cell that is open, so the game goes on.
    async next(window, index) {
      const { names, centres } = await window.board();
      const open = [...names.keys()].filter((cell) => /^(Empty|\d)$/.test(names[cell]));
      const click = centres[open.length > 0 ? open[index % open.length] : 40];
      return { click, watch: [click[0] - (centres[1][0] - centres[0][0]) * 0.35, click[1]] };
    },
  },
  frames: [
    { name: '50x30 played to a loss', playthrough: largest, play: sweep },
    {
      name: 'opening a nearly empty 50x30',
      playthrough: nearlyEmpty,
      async play(window) {
        await window.page.mouse.click(...(await window.board()).centres[MIDDLE]);
        await window.page.waitForTimeout(450);
      },
    },
  ],
};
