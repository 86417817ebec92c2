import { createRequire, enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

const LAUNCHED_MS = 2000;

// Compiling the main process is a twentieth of a launch, so V8's work is kept from one launch to the next.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
createRequire(__filename)('./main.cjs');
// Node would write it at an ordinary exit, which Electron never makes. Writing it also frees what was read.
setTimeout(() => flushCompileCache(), LAUNCHED_MS);
app.once('will-quit', () => flushCompileCache());
