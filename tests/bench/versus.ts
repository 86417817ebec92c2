import { versus } from '../../src-core/games/link/versus/game.ts';
import { paceOf, standings } from '../../src-core/games/link/versus/placings.ts';
import { STRENGTHS } from '../../src-core/games/link/versus/roster.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import { hostRoom, joinRoom, takeAnyPair, untilRacing } from '../app/support/versus.ts';
import { optionsFor, simulate } from '../core/versus/matches.ts';
import { begin } from '../support/bots.ts';
import { openRelay } from '../support/relay.ts';
import type { GameWindow } from '../support/window.ts';
import { timePresses } from './input.ts';
import { linkBench } from './link.ts';
import { type GameBench, mean, median, ms, percentile, report, timeOnce, times } from './measure.ts';
import { openGame } from './stand.ts';

/** Seeds that nothing was tuned on. */
const SEEDS = Array.from({ length: 1000 }, (_, index) => 5_000_000 + index);

function core(): void {
  for (let weaker = 0; weaker + 1 < STRENGTHS.length; weaker++) {
    const matches = SEEDS.map((seed) => simulate([weaker, weaker + 1], seed).state);
    const share = mean(matches.map((state) => standings(state)[0]));
    const paces = [0, 1].map((seat) => ms(mean(matches.map(({ seats }) => paceOf(seats[seat].tally) ?? 0))));
    report(
      `versus: strength ${weaker + 2} beats ${weaker + 1}`,
      `${(100 * share).toFixed(1)}%; a pair in ${paces.join(' and ')}`,
      {
        is: '70%',
        met: share >= 0.7,
      },
    );
  }
  const wins = [0, 0, 0, 0, 0, 0];
  const spent = SEEDS.map((seed) =>
    timeOnce(() => wins[standings(simulate([2, 2, 2, 2, 2, 2], seed).state)[0]]++),
  );
  const fair = SEEDS.length / wins.length;
  const chiSquared = wins.reduce((sum, won) => sum + (won - fair) ** 2 / fair, 0);
  report('versus: wins by seat, of six alike', `${wins.join(' ')}; χ² ${chiSquared.toFixed(1)}`, {
    is: 'χ² under 11.1',
    met: chiSquared < 11.1,
  });
  report(
    'versus: a whole six-seat match',
    `median ${ms(median(spent))}, 99% ${ms(percentile(spent, 0.99))}`,
    {
      is: 'under 50 ms',
      met: percentile(spent, 0.99) < 50,
    },
  );
}

/** Two tiles of different kinds take turns, so every press chooses one. */
async function nextClick(window: GameWindow, index: number) {
  if (await window.page.getByText('Paused').isVisible()) await window.menu('pause');
  await untilRacing(window);
  const { cells, centres } = await window.board();
  const first = cells.findIndex((kind, cell) => kind > 0 && cell > cells.length / 3);
  const point =
    centres[
      index % 2 === 0
        ? first
        : cells.findIndex((kind, cell) => cell > first + 2 && kind > 0 && kind !== cells[first])
    ];
  return { click: point, watch: point };
}

/** From the host's second click until its small board has been painted at the guest, which its count follows. */
async function timeRivalsPair(host: GameWindow, guest: GameWindow): Promise<number> {
  const clicks = await host.page.evaluateHandle(
    `(() => { const last = {}; addEventListener('pointerdown', () => (last.at = Date.now()), true); return last; })()`,
  );
  const waits = [];
  for (let pair = 0; pair < 9; pair++) {
    const watch = await guest.page.evaluateHandle(`({ seen: new Promise((done) =>
      new MutationObserver(() => done(Date.now())).observe(document.querySelector('[data-seat="0"]'), { attributeFilter: ['data-tiles-left'] })) })`);
    await takeAnyPair(host);
    const seenAt = await watch.evaluate(({ seen }: { seen: Promise<number> }) => seen);
    waits.push(seenAt - ((await clicks.jsonValue()) as { at: number }).at);
    await host.page.waitForTimeout(800);
  }
  return median(waits);
}

async function benchRoom(screen, delay: number, classic: number): Promise<void> {
  const [host, guest] = [await openGame({}), await openGame({})];
  const { address, code } = await hostRoom(host);
  const relay = await openRelay(address, delay);
  await joinRoom(guest, relay.address, code);
  for (let seat = 2; seat < 6; seat++) await host.page.getByRole('button', { name: 'Add rival' }).click();
  await host.page.getByRole('switch', { name: 'Items' }).click();
  const [startedAt, bytesBefore] = [performance.now(), relay.bytes];
  await host.page.getByTestId('start-match').click();
  const click = median(await timePresses(screen, guest.app, (index) => nextClick(guest, index), 25));
  await takeAnyPair(guest);
  const appears = await timeRivalsPair(host, guest);
  const traffic = (relay.bytes - bytesBefore) / (performance.now() - startedAt);
  await Promise.all([guest.close(), host.close()]);
  relay.close();
  const at = `versus at ${delay} ms of delay`;
  report(`${at}: click to pixel`, `${ms(click)}, Classic ${ms(classic)}: ${times(click / classic)}`, {
    is: 'at most 1.2×',
    met: click <= 1.2 * classic,
  });
  report(`${at}: a rival's pair appears`, ms(appears), {
    is: 'the delay and two frames',
    met: appears <= delay + 33.4,
  });
  report(`${at}: traffic of one guest, both ways`, `${traffic.toFixed(2)} kB/s`, {
    is: 'under 5',
    met: traffic < 5,
  });
}

async function benchRooms(screen): Promise<void> {
  const window = await openGame({});
  const classic = median(
    await timePresses(screen, window.app, (index) => linkBench.input.next(window, index), 41),
  );
  await window.close();
  for (const delay of [0, 200]) await benchRoom(screen, delay, classic);
}

/** Six fast seats on the largest board, each with three of everything to throw. */
function armed(): Playthrough {
  const match = begin(versus, optionsFor(['', 4, 4, 4, 4, 4], { layout: 'maze' }));
  match.advance(3000);
  const items = { freeze: 3, blindfold: 3, mirror: 3, obstacles: 3 };
  const state = { ...match.state, seats: match.state.seats.map((seat) => ({ ...seat, items })) };
  const changed = Playthrough.resume(versus, { ...match.snapshot(), state });
  changed.startNewLog();
  return changed;
}

export const versusBench: GameBench = {
  core,
  // With no items, since a frozen board answers no click.
  input: { playthrough: () => begin(versus, { ...versus.defaults, items: false }), next: nextClick },
  window: benchRooms,
  frames: [
    {
      name: 'six boards and items in flight',
      playthrough: armed,
      async play(window) {
        for (let turn = 0; turn < 12; turn++) {
          for (const key of ['KeyE', `Digit${5 + (turn % 4)}`]) await window.page.keyboard.press(key);
          await takeAnyPair(window);
          await window.page.waitForTimeout(600);
        }
      },
    },
  ],
};
