import type { ElectronApplication } from 'playwright-core';

/**
 * Runs `work` in the main process, in a turn of its own. Playwright's `evaluate` alone breaks into whatever script is
 * running there: it sees work half done, and its answer may be collected as garbage before it is sent.
 */
export function inMain<Result, Given>(
  app: ElectronApplication,
  work: (electron: typeof import('electron'), given: Given) => Result,
  given?: Given,
): Promise<Awaited<Result>> {
  return app.evaluate(
    async (electron, [source, argument]) => {
      await new Promise((done) => setImmediate(done));
      return process.getBuiltinModule('node:vm').runInThisContext(source)(electron, argument);
    },
    [String(work), given] as [string, unknown],
  );
}
