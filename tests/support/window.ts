import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { findRuntime } from '../../src-main/launcher/runtime.ts';
import { ON_ITS_WAY_MS } from '../../src-renderer/after-paint.ts';
import { inMain } from './in-main.ts';
import { ROOT } from './paths.ts';

/** The real app, driven as a player would: by the menu, the mouse and the keys, and read through ARIA. */
export class GameWindow {
  /** Uncaught errors and console errors of the page. */
  readonly errors: string[] = [];
  readonly app: ElectronApplication;
  readonly page: Page;
  readonly data: string;

  private constructor(app: ElectronApplication, page: Page, data: string) {
    this.app = app;
    this.page = page;
    this.data = data;
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(data: string, { args = [] as string[], env = {}, root = ROOT } = {}) {
    const { executable, switches } = findRuntime();
    const app = await _electron.launch({
      executablePath: executable,
      args: [
        ...switches,
        '--mute-audio',
        ...('LANGUAGE' in env ? [] : ['--lang=en-US']),
        ...(process.platform === 'linux' ? ['--ozone-platform=x11'] : []),
        '--lan-address=127.0.0.1',
        root,
        `--user-data-dir=${data}`,
        ...args,
      ],
      env: { ...process.env, ...env },
      colorScheme: null,
    });
    const window = new GameWindow(app, await app.firstWindow(), data);
    await window.page.getByTestId('score').waitFor();
    await window.untilEnabled('new');
    return window;
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  inMain<Result, Given>(work: Parameters<typeof inMain<Result, Given>>[1], given?: Given) {
    return inMain(this.app, work, given);
  }

  menuItem(id: string) {
    return this.inMain(({ Menu }, wanted) => {
      const { label, enabled, checked, accelerator } = Menu.getApplicationMenu().getMenuItemById(wanted);
      return { label, enabled, checked, accelerator };
    }, id);
  }

  async untilEnabled(id: string) {
    for (let tries = 0; !(await this.menuItem(id)).enabled; tries++) {
      if (tries > 500) throw new Error(`The menu item ${id} stays disabled`);
      await this.page.waitForTimeout(10);
    }
  }

  /** Chooses a native menu item, once it is enabled, and waits for the picture that follows. */
  async menu(id: string) {
    await this.untilEnabled(id);
    await this.inMain(({ Menu }, wanted) => Menu.getApplicationMenu().getMenuItemById(wanted).click(), id);
    await this.painted();
  }

  /** Waits until what has happened so far is on the screen and in the ARIA grid. */
  async painted() {
    await this.page.evaluate(async (ms) => {
      for (let frame = 0; frame < 3; frame++) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done, ms)));
        // A game or a dialog is waiting for its code, or for the main process.
        if (document.querySelector('[aria-busy=true]')) frame = -1;
      }
    }, ON_ITS_WAY_MS + 1);
  }

  async score() {
    return Number(await this.page.getByTestId('score').textContent());
  }

  async secondsLeft() {
    await this.painted();
    return Number(await this.page.getByRole('progressbar').getAttribute('aria-valuenow'));
  }

  /** The value beside a label in the side panel. */
  async fact(label: string) {
    await this.painted();
    return this.page.locator(`.panel dt:text-is("${label}") + dd`).textContent();
  }

  /** The ARIA grid: `cells` holds the kinds and `centres` where to click, both in reading order. */
  async board() {
    await this.painted();
    return this.page.evaluate(() => {
      const rows = document.querySelectorAll('[role=grid] [role=row]').length;
      const all = [...document.querySelectorAll<HTMLElement>('[role=gridcell]')];
      return {
        rows,
        columns: rows && all.length / rows,
        cells: all.map((cell) => Number(cell.dataset.kind)),
        names: all.map((cell) => cell.ariaLabel),
        selected: all.flatMap((cell, index) => (cell.ariaSelected === 'true' ? [index] : [])),
        centres: all.map((cell): [number, number] => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }),
      };
    });
  }

  async resize(width: number, height: number) {
    await this.inMain(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds(size), {
      x: 10,
      y: 40,
      width,
      height,
    });
    await this.page.waitForTimeout(200);
    await this.painted();
  }

  /** Starts counting the frames that the board draws. Resolves to what reads the count. */
  async countFrames() {
    const counter = await this.page.evaluateHandle(`(() => {
      const counter = { frames: 0 };
      const canvas = document.querySelector('.board canvas');
      const brush = canvas.getContext('2d');
      canvas.getContext = () => (counter.frames++, brush);
      return counter;
    })()`);
    return async () => ((await counter.jsonValue()) as { frames: number }).frames;
  }

  /** From now on the page hears when it really loses the keyboard. */
  async stopFocusEmulation() {
    const session = await this.page.context().newCDPSession(this.page);
    for (const enabled of [true, false])
      await session.send('Emulation.setFocusEmulationEnabled', { enabled });
  }

  /** Tells the app that its window has lost the focus. */
  async blur() {
    await this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
    await this.painted();
  }

  /** Ends every process of the app at once, as a power cut would. */
  async kill() {
    const program = this.app.process();
    const gone = once(program, 'exit');
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', `${program.pid}`, '/t', '/f']);
    else process.kill(-program.pid, 'SIGKILL');
    await gone;
  }

  close() {
    return this.app.close();
  }
}
