import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import x11 from 'x11';

export type Point = readonly [x: number, y: number];

const SIDE = 40;
const Z_PIXMAP = 2;
const KEYSYMS = {
  Left: 0xff51,
  Up: 0xff52,
  Right: 0xff53,
  Down: 0xff54,
  Ctrl: 0xffe3,
  Alt: 0xffe9,
  Escape: 0xff1b,
};

/** The X11 screen from outside any program: it makes real input, and reads real pixels. */
export async function openScreen() {
  const display = await promisify(x11.createClient)({ shm: false });
  const { client, min_keycode: firstCode, max_keycode: lastCode } = display;
  const { root } = display.screen[0];
  const call = (name: string, ...args) => promisify(client[name]).call(client, ...args);
  const xtest = await call('require', 'xtest');
  const keymap = await call('GetKeyboardMapping', firstCode, lastCode - firstCode);
  const send = (type: number, detail: number, [x, y]: Point = [0, 0]) =>
    xtest.FakeInput(type, detail, 0, root, Math.round(x), Math.round(y));

  const codeOf = (key: string) =>
    firstCode + keymap.findIndex((keysyms) => keysyms[0] === (KEYSYMS[key] ?? key.charCodeAt(0)));

  const patch = async ([x, y]: Point): Promise<Buffer> => {
    const corner = [x, y].map((value) => Math.round(value - SIDE / 2));
    return Buffer.from((await call('GetImage', Z_PIXMAP, root, ...corner, SIDE, SIDE, 0xffffff)).data);
  };

  /** The milliseconds from `start` until the pixels around a point pass a test. */
  async function until(point: Point, start: number, passes: (pixels: Buffer) => boolean) {
    while (!passes(await patch(point))) {
      if (performance.now() - start > 10_000) throw new Error(`Nothing happened at ${point.join()}`);
      // Half a millisecond, which no timer offers. Spinning would take a core from the program.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5);
    }
    return performance.now() - start;
  }

  return {
    close: () => client.terminate(),

    /** Presses each chord, such as `Ctrl+g`, and gives the program `ms` to answer it. */
    async type(ms: number, ...chords: string[]) {
      for (const chord of chords) {
        const codes = chord.split('+').map(codeOf);
        for (const code of codes) send(xtest.KeyPress, code);
        for (const code of codes.toReversed()) send(xtest.KeyRelease, code);
        await sleep(ms);
      }
    },

    /** A picture has many colours, and some are rich in red, as none of the blue background is. */
    untilPicture: (point: Point, start: number) =>
      until(point, start, (pixels) => {
        const colours = [...new Set(new Uint32Array(new Uint8Array(pixels).buffer))];
        return colours.length >= 24 && colours.some((colour) => colour & 0x800000);
      }),

    /** From a button or key going down until the pixels at `watch` change, after everything has come to rest. */
    async timeInput(input: { watch: Point; click?: Point; key?: string }) {
      if (input.click) send(xtest.MotionNotify, 0, input.click);
      // Not a fixed time, which would always meet the same moment of a frame.
      await sleep(430 + 17 * Math.random());
      const code = input.click ? 1 : codeOf(input.key);
      const before = await patch(input.watch);
      const start = performance.now();
      send(input.click ? xtest.ButtonPress : xtest.KeyPress, code);
      const time = await until(input.watch, start, (pixels) => !pixels.equals(before));
      await sleep(40);
      send(input.click ? xtest.ButtonRelease : xtest.KeyRelease, code);
      await patch(input.watch);
      return time;
    },
  };
}

/** The memory (PSS, in MB) and the processor time (in ms) of a process and all its descendants. */
export function usageOf(pid: number): { memory: number; cpu: number } {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const threads = readdirSync(`/proc/${pid}/task`);
  const nanoseconds = threads.map((thread) => Number(read(`task/${thread}/schedstat`).split(' ')[0]));
  const own = {
    memory: Number(/^Pss: +(\d+)/m.exec(read('smaps_rollup'))?.[1] ?? 0) / 1024,
    cpu: nanoseconds.reduce((sum, time) => sum + time, 0) / 1e6,
  };
  return threads
    .flatMap((thread) => read(`task/${thread}/children`).split(' ').filter(Boolean))
    .map((child) => usageOf(Number(child)))
    .reduce((sum, part) => ({ memory: sum.memory + part.memory, cpu: sum.cpu + part.cpu }), own);
}
