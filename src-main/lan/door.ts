import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { CODE_DIGITS, type Parting, PROTOCOL } from '../../src-core/lan.ts';
import { whole } from '../../src-core/schema.ts';

/** A guest's first message. Every version keeps `protocol`, so that any two can say which must update. */
const knockSchema = v.object({ protocol: whole(), code: v.optional(v.string()) });

const WRONG_CODES = { slowerMs: 400, fromOneAddress: 5, inAll: 100 };

/** Keeps a room's code, and decides who comes in. */
export class Door {
  readonly code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  private readonly wrongCodes = new Map<string, number>();
  private wrongInAll = 0;

  /** Resolves to why a guest is turned away, or to undefined if it may come in. */
  async judge(knock: unknown, address: string): Promise<Parting | undefined> {
    if (!v.is(knockSchema, knock)) return 'malformed';
    if (knock.protocol !== PROTOCOL) return knock.protocol < PROTOCOL ? 'update-guest' : 'update-host';
    const before = this.wrongCodes.get(address) ?? 0;
    const known = this.wrongCodes.has(address);
    if (before >= WRONG_CODES.fromOneAddress || (!known && this.wrongInAll >= WRONG_CODES.inAll))
      return 'shut-out';
    // A guess is counted before the wait, so guessing on many connections at once gains nothing.
    const wrong = Number(knock.code !== this.code);
    this.wrongCodes.set(address, before + wrong);
    this.wrongInAll += wrong;
    await sleep(WRONG_CODES.slowerMs * (before + wrong));
    return wrong ? 'wrong-code' : undefined;
  }
}
