import * as v from 'valibot';
import { partingSchema, postingSchema } from '../../src-core/lan.ts';
import { checked, type Handlers } from '../checked.ts';
import type { Desktop } from '../desktop.ts';
import type { Network } from './network.ts';

/** The page's requests to the network, whose code is not even loaded until a room is wanted. */
export function lanHandlers(
  { messenger, window }: Desktop,
  only?: string,
): Pick<Handlers, keyof Handlers & `lan${string}`> {
  const page = window.webContents;
  let loading: Promise<Network> | undefined;
  const network = () =>
    (loading ??= import('./network.ts').then(
      ({ Network }) => new Network(only, (event) => messenger.send('lan', event)),
    ));
  /** Others depend on this window's timers, also while it is minimised. */
  const enter = () => {
    page.setBackgroundThrottling(false);
    return network();
  };
  const leave = async () => (await loading)?.leave();
  page.on('render-process-gone', () => void leave());
  window.on('close', () => void leave());
  return {
    lanHost: async () => (await enter()).host(),
    lanSearch: async () => (await enter()).search(),
    lanJoin: checked([v.string(), v.string(), v.unknown()], async (...args) => (await enter()).join(...args)),
    lanPost: checked([postingSchema], async (posting) => void ((await network()).posting = posting)),
    lanSend: checked([v.number(), v.unknown()], async (...args) => (await network()).send(...args)),
    lanDrop: checked([v.number(), partingSchema], async (...args) => (await network()).drop(...args)),
    lanLeave() {
      page.setBackgroundThrottling(true);
      return leave();
    },
  };
}
