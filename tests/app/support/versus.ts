import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { tilesOf } from '../../../src-core/games/link/board.ts';
import { listMoves } from '../../../src-core/games/link/moves.ts';
import { solve } from '../../../src-core/games/link/solver/solve.ts';
import type { GameWindow } from '../../support/window.ts';

export const untilRacing = ({ page }: GameWindow) =>
  page.locator('[role=gridcell]:not([data-kind="0"], [data-kind="-1"])').first().waitFor();

export const rivalsTiles = ({ page }: GameWindow) =>
  page.getByTestId('rival').evaluateAll((all) => all.map((rival) => Number(rival.dataset.tilesLeft)));

export const tilesOn = async (window: GameWindow) => (await window.board()).cells.filter(Boolean).length;

/** Clears the board down to `left` tiles, at no more than twenty pairs a second. Nothing may be thrown at it meanwhile. */
export async function clearDownTo(window: GameWindow, left = 0) {
  const board = await window.board();
  const { solution } = solve(tilesOf(board), 'none') as { solution };
  for (const pair of solution.slice(0, solution.length - left / 2)) {
    const paced = window.page.waitForTimeout(50);
    for (const tile of pair) await window.page.mouse.click(...board.centres[tile - 1]);
    await paced;
  }
}

/** Takes any pair that shows. */
export async function takeAnyPair(window: GameWindow) {
  const board = await window.board();
  for (const cell of listMoves(board).at(0) ?? []) await window.page.mouse.click(...board.centres[cell]);
}

export async function hostRoom(window: GameWindow) {
  await window.menu('lan:host');
  const [address, code] = await Promise.all(
    ['room-address', 'room-code'].map((id) => window.page.getByTestId(id).textContent()),
  );
  return { address, code };
}

export async function knock(window: GameWindow, address: string, code: string) {
  await window.menu('lan:join');
  await window.page.getByTestId('join-address').fill(address);
  await window.page.getByTestId('join-code').fill(code);
  await window.page.keyboard.press('Enter');
}

export async function joinRoom(window: GameWindow, address: string, code: string) {
  await knock(window, address, code);
  await window.page.getByText('Waiting for the host').waitFor();
}

/** The TCP and UDP sockets of the main process, on Linux. */
export function socketsOf(window: GameWindow): string[] {
  const { pid } = window.app.process();
  const linkOf = (fd: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return 'closed meanwhile';
    }
  };
  const own = readdirSync(`/proc/${pid}/fd`).map(linkOf);
  return ['tcp', 'tcp6', 'udp', 'udp6'].flatMap((kind) =>
    readFileSync(`/proc/${pid}/net/${kind}`, 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter((fields) => own.includes(`socket:[${fields[9]}]`))
      .map((fields) => `${kind} ${fields[1]}`),
  );
}
