import type { Reshuffled } from '../../src-core/play/reshuffle.ts';
import { phrase } from '../../src-core/text.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import type { Host } from './scene.ts';

const FORCED = phrase('无路可走，已自动重排', 'No moves were left, so the board was reshuffled');

export function announceReshuffle(host: Pick<Host<never, never>, 'notify'>, { forced }: Reshuffled): void {
  if (forced) host.notify(FORCED);
  playSound(SOUNDS.shuffle);
}
