import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND_IDS } from '../../src-core/commands.ts';
import { GAMES } from '../../src-core/games/index.ts';
import { GAME_IDS } from '../../src-core/games/ids.ts';
import { Playback } from '../../src-core/play/playback.ts';
import { Random } from '../../src-core/random.ts';
import { Profile } from '../../src-main/storage/profile.ts';
import { lianlian } from '../support/cli.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import { takeTurnsAtRooms } from './support/usual-port.ts';

takeTurnsAtRooms();

const EVENTS = Number(process.env.EVENTS ?? 1500);
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Enter KeyZ KeyX KeyC KeyA KeyF KeyH KeyR KeyP Escape Tab Control+KeyZ'.split(
    ' ',
  );
/** These leave the window, or open a dialog of the system's. */
const OUTSIDE = ['exit', 'fullscreen', 'open', 'paste', 'save-board', 'save-replay', 'data-folder'];
const MENU_ITEMS = [
  ...COMMAND_IDS.filter((id) => !OUTSIDE.includes(id)),
  ...GAMES.flatMap((game) => game.commands.map(({ id }) => id)),
  ...GAME_IDS.map((id) => `game:${id}`),
  ...'theme:light theme:dark language:zh language:en modes modes new zoom-in home home watch'.split(' '),
];

const SCREENS = [
  ...GAME_IDS,
  ...'home map room replay-bar modes result question scores stats settings keys rules-dialog about'.split(
    ' ',
  ),
];

/** Clicks somewhere on one of the things that match, if there is any. */
async function clickOn(
  { page }: GameWindow,
  selector: string,
  random: Random,
  button: 'left' | 'right' | 'middle' = 'left',
) {
  const point = await page.evaluate(
    ([wanted, pick, along]) => {
      const all = document.querySelectorAll(wanted);
      const box = all[pick % all.length]?.getBoundingClientRect();
      return box && [box.x + box.width * along, box.y + box.height / 2];
    },
    [selector, random.below(1e6), (1 + random.below(9)) / 10] as const,
  );
  if (point) await page.mouse.click(point[0], point[1], { button });
}

function eventsFor(window: GameWindow, random: Random): [weight: number, act: () => Promise<unknown>][] {
  const { page } = window;
  const anywhere = (): [number, number] => [random.below(1000), random.below(700)];
  const choose = (id: string) =>
    window.inMain(({ Menu }, wanted) => {
      const item = Menu.getApplicationMenu().getMenuItemById(wanted);
      if (item?.enabled) item.click();
    }, id);
  return [
    [
      18,
      () =>
        clickOn(
          window,
          '[role=gridcell], .paused button, .page button',
          random,
          random.pick(['left', 'left', 'left', 'right', 'middle']),
        ),
    ],
    [8, () => clickOn(window, '[role=gridcell][aria-label$=hinted]:not([aria-selected=true])', random)],
    [
      10,
      () => clickOn(window, 'dialog :is(button, input), .footer :is(button, input), .paused button', random),
    ],
    [6, () => clickOn(window, 'dialog footer .primary', random)],
    [2, () => clickOn(window, '.panel button', random)],
    [5, () => page.mouse.move(...anywhere())],
    [4, () => page.mouse[random.pick(['down', 'up'] as const)]()],
    [28, () => page.keyboard.press(random.pick(KEYS))],
    [6, () => page.keyboard[random.pick(['down', 'up'] as const)](random.pick(KEYS.slice(0, 4)))],
    [5, () => choose(random.pick(MENU_ITEMS))],
    [6, () => page.waitForTimeout(random.below(200))],
    [1, () => window.resize(800 + random.below(500), 430 + random.below(470))],
    [1, () => window.blur()],
  ];
}

test(
  `${EVENTS} random events cause no error, leave no game stuck, and every replay recomputes`,
  { timeout: 150 * EVENTS },
  async () => {
    const window = await launch();
    const random = Random.fromSeed(Number(process.env.SEED ?? 1));
    const seen = await window.page.evaluateHandle(`(() => {
      const seen = new Set();
      const note = () => {
        for (const screen of document.querySelectorAll('dialog, .page, .replay-bar')) seen.add(screen.className);
        seen.add(document.querySelector('.app:not([inert])')?.dataset.game);
      };
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
      return seen;
    })()`);
    const events = eventsFor(window, random).flatMap(([weight, act]) => Array(weight).fill(act));
    for (let count = 0; count < EVENTS && window.errors.length === 0; count++) await random.pick(events)();
    expect(window.errors).toEqual([]);

    const reached = (await seen.evaluate((all: Set<string>) => [...all].join(' '))).split(' ');
    expect(reached).toEqual(expect.arrayContaining(EVENTS >= 10_000 ? SCREENS : ['link']));

    await window.page.mouse.up();
    await window.menu('language:en');
    for (const game of GAMES) {
      await window.menu(`game:${game.id}`);
      // A match in a room may still be running.
      const leave = window.dialog.getByRole('button', { name: 'Yes, give up' });
      if (await leave.isVisible()) await leave.click();
      await expect
        .poll(() => window.page.getByRole('heading', { level: 1 }).textContent())
        .toBe(game.name.en);
      // The first New game may only finish an endless one.
      for (const _ of [1, 2]) {
        await window.menu('new');
        const yes = window.dialog.getByRole('button', { name: /^(Yes, give up|Finish)$/ });
        if (await yes.isVisible()) await yes.click();
      }
      await window.menu('pause');
      await window.page.getByText('Paused', { exact: true }).waitFor();
      await window.menu('pause');
      expect([await window.score(), await window.page.getByRole('alert').count()]).toEqual([0, 0]);
    }
    await window.close();

    const profile = new Profile(window.data, (warning) => expect.unreachable(warning.en));
    profile.stores();
    for (const game of GAMES) new Playback(game, profile.savesOf(game).of().recording()).verify();
    const replays = readdirSync(join(window.data, 'replays')).map((name) =>
      join(window.data, 'replays', name),
    );
    const { status, stderr, json } = lianlian(['replay', '--json', ...replays]);
    expect([status, stderr]).toEqual([0, '']);
    expect(json().map(({ recomputed }) => recomputed)).toEqual(replays.map(() => true));
  },
);
