import { LiveGame } from '../../../src-renderer/play/live-game.ts';
import type { Time } from '../../../src-renderer/play/time.ts';
import { recordingOf } from '../../support/bots.ts';

/** A wall clock that moves only when it is told to. */
export class HandTime implements Time {
  private at = 0;
  private timers: { at: number; run: () => void }[] = [];
  wakes = 0;

  now = () => this.at;

  after(ms: number, run: () => void) {
    const timer = { at: this.at + ms, run };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  pass(ms: number) {
    const end = this.at + ms;
    for (;;) {
      const [next] = this.timers.filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
      if (!next) break;
      this.timers = this.timers.filter((other) => other !== next);
      this.at = Math.max(this.at, next.at);
      this.wakes++;
      next.run();
    }
    this.at = end;
  }

  /** Time passes and no timer fires, as when the machine sleeps. */
  stall(ms: number) {
    this.at += ms;
  }
}

/** A view whose scene draws nothing, and notes in `heard` all that it is told. */
export function plainView(game, extras = {}) {
  const heard = [];
  const createScene = (host) => {
    heard.push('created');
    return {
      resize: () => heard.push('resized'),
      show: (events) => heard.push({ events, phase: game.status(host.state).phase }),
      draw() {},
      facts: () => [],
      pointer: (pointer) => pointer && heard.push('pointer'),
      control: (name, down) => heard.push(`${down ? '+' : '-'}${name}`),
    };
  };
  return { heard, view: { game, createScene, ...extras } as unknown as LiveGame['view'] };
}

export function onScreen(playthrough, extras = {}, fresh = false) {
  const time = new HandTime();
  const { view, heard } = plainView(playthrough.game, extras);
  const [saves, ends] = [[], []];
  const game = new LiveGame(view, playthrough, {
    time,
    run() {},
    notify() {},
    ask: async () => undefined,
    saveTime() {},
    save: (snapshot, inputs) => saves.push({ at: time.now(), snapshot, inputs }),
    loadRecording: async () => recordingOf(playthrough),
    onPlay() {},
    onEnd: () => ends.push(time.now()),
  });
  game.fresh = fresh;
  game.setStop('offscreen', false);
  const keys = () => heard.filter((note) => /^[+-]/.test(note));
  return { game, time, heard, keys, saves, ends };
}
