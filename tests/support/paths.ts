import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'out/cli/lianlian.cjs');
export const SAMPLES = join(ROOT, 'tests/samples');
