import * as v from 'valibot';
import { range } from '../../profile/entry.ts';
import { phrase } from '../../text.ts';
import { MAX_CLASSIC_LEVEL } from './modes.ts';

/** Every log starts from these, so changing them changes the rules. */
export const USUAL_HANDLING = { das: 167, arr: 33, soft: 33 };
const { das, arr, soft } = USUAL_HANDLING;
const unit = phrase(' 毫秒', ' ms');

/** How held keys repeat: the wait before the first repeat, and the time between steps, where 0 goes all the way. */
export const HANDLING = {
  das: range('blocks.das', phrase('连移延迟 DAS', 'Delay (DAS)'), das, { min: 17, max: 400, unit }),
  arr: range('blocks.arr', phrase('连移间隔 ARR', 'Repeat (ARR)'), arr, { min: 0, max: 100, unit }),
  soft: range('blocks.soft', phrase('软降每格用时', 'Soft drop, a row'), soft, { min: 0, max: 100, unit }),
};

export const handlingSchema = v.object({
  das: HANDLING.das.schema,
  arr: HANDLING.arr.schema,
  soft: HANDLING.soft.schema,
});

export const CLASSIC_LEVEL = range('blocks.level', phrase('经典模式等级', 'Classic level'), 1, {
  min: 1,
  max: MAX_CLASSIC_LEVEL,
});
