import { WAYS } from '../../../src-core/compass.ts';
import { JUMP, MOVES } from '../../../src-core/games/maze/game.ts';
import { COSTS } from '../../../src-core/games/maze/lamp.ts';
import { ahead } from '../../../src-core/games/maze/rules.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { steeringKeys } from '../../play/start-prompt.ts';

/** Each is said once a level, when it first applies. */
export const ADVICE = {
  start() {
    const { zh, en } = steeringKeys(MOVES);
    return phrase(`按 ${zh} 出发，去找神龛`, `Walk with ${en}, and find the shrine`);
  },
  pit() {
    const { zh, en } = steeringKeys([JUMP]);
    return phrase(`小心陷坑！按 ${zh} 或轻点一下跳过去`, `A pit! Press ${en}, or tap, to jump it`);
  },
  fell: () => phrase(`哎呀，洒了 ${COSTS.fall} 份灯油`, `Ouch: that spilt ${COSTS.fall} oil`),
  lock: () => phrase('门锁着，先去找钥匙吧', 'It is locked. Find the key first'),
  low: () => phrase('灯油不多了', 'The oil is running low'),
} satisfies Record<string, () => Phrase>;

export const isAtBrink = (state: State) => WAYS.some((way) => ahead(state, way) === 'pit');
