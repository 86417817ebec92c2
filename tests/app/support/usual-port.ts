import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll } from 'vitest';
import { USUAL_PORT } from '../../../src-core/lan.ts';

const PATIENCE_MS = 1_800_000;

/** Files that open rooms take turns, or their copies would find each other's. The port beside the usual one is the lock. */
export function takeTurnsAtRooms() {
  beforeAll(async () => {
    const lock = createServer();
    const take = () => once(lock.listen(USUAL_PORT + 1, '127.0.0.1'), 'listening').catch(() => undefined);
    while (!(await take())) await sleep(200);
    return () => void lock.close();
  }, PATIENCE_MS);
}
