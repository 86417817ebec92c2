import { join } from 'node:path';
import type { WebContents } from 'electron';

/** When the file is this large it becomes `errors.old.log`, and a new one begins. */
const LOG_BYTES = 256 * 1024;
const LONGEST_ENTRY = 4000;

/** Writes errors to `errors.log` in the data folder, and nowhere else. */
export class ErrorLog {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    process.on('uncaughtExceptionMonitor', (error) => void this.write(error));
    process.on('unhandledRejection', (reason) => void this.write(reason));
  }

  /** The library is set up at the first error, which most launches never have. */
  async write(error: unknown): Promise<void> {
    const { default: log } = await import('electron-log/node');
    Object.assign(log.transports.file, {
      maxSize: LOG_BYTES,
      resolvePathFn: () => join(this.folder, 'errors.log'),
    });
    log.error(String(error instanceof Error ? error.stack : error).slice(0, LONGEST_ENTRY));
  }

  watch(page: WebContents): void {
    page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') void this.write(`${message} (${sourceId}:${lineNumber})`);
    });
    page.on(
      'did-fail-load',
      (_event, code, description) => void this.write(`The page did not load: ${description}, code ${code}`),
    );
    page.on(
      'render-process-gone',
      (_event, { reason, exitCode }) => void this.write(`The page ended: ${reason}, code ${exitCode}`),
    );
  }
}
