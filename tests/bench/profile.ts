import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inMain } from '../support/in-main.ts';
import { BARE_CANVASES, blankPress, timePresses } from './input.ts';
import { type GameBench, median, report } from './measure.ts';
import { newFolder, openBlank, openGame } from './stand.ts';

/** The stages between a press and its pixels, by their names in Chromium's trace. */
const STAGES = {
  handlers: 'EventDispatch',
  picture: 'FireAnimationFrame',
  page: 'WebFrameWidgetImpl::UpdateLifecycle',
  raster: 'CanvasResourceProviderSharedImage::ProduceCanvasResource',
  compositing: 'Display::DrawAndSwap',
};

async function traceOf(app, work: () => Promise<unknown>) {
  const file = join(newFolder(), 'trace.json');
  await inMain(app, ({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['devtools.timeline', 'blink', 'viz'] }),
  );
  await work();
  await inMain(app, ({ contentTracing }, path) => contentTracing.stopRecording(path), file);
  return JSON.parse(readFileSync(file, 'utf8')).traceEvents.toSorted((a, b) => a.ts - b.ts);
}

/** Reports the processor time of each stage, from a press up to the first picture that follows it. */
async function reportStages(screen, what: string, app, next: (index: number) => Promise<object>) {
  const pressedAfter: number[] = [];
  const events = await traceOf(app, () =>
    timePresses(
      screen,
      app,
      async (index) => {
        const press = await next(index);
        pressedAfter.push(Number(process.hrtime.bigint() / 1000n));
        return press;
      },
      21,
    ),
  );
  const first = (name: string, from: number, fits = (_event) => true) =>
    events.find((event) => event.name === name && event.ts >= from && fits(event)).ts;
  const presses = pressedAfter.map((time) => {
    const start = first(STAGES.handlers, time, ({ args }) => /^(key|pointer)down$/.test(args.data.type));
    const end = first(STAGES.compositing, first(STAGES.page, start));
    return events.filter(({ ts }) => ts >= start && ts <= end);
  });
  const timeIn = (stage: string) =>
    median(
      presses.map((all) => all.reduce((sum, { name, tdur = 0 }) => sum + (name === stage ? tdur : 0), 0)),
    );
  const stages = Object.entries(STAGES).map(
    ([label, stage]) => `${label} ${(timeIn(stage) / 1000).toFixed(2)}`,
  );
  report(`${what}: a press, in ms`, stages.join(', '));
  await app.close();
}

export async function profileBlank(screen): Promise<void> {
  for (const { name, doing } of [{ name: 'blank', doing: '' }, ...BARE_CANVASES])
    await reportStages(screen, name, await openBlank(doing), async () => blankPress(false));
}

export async function profileInput(screen, game: string, { input }: GameBench): Promise<void> {
  const window = await openGame({ game, playthrough: input.playthrough?.() });
  await reportStages(screen, game, window.app, (index) => input.next(window, index));
}
