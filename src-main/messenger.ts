import type { WebContents } from 'electron';
import { NOTICE_CHANNEL, type Notices } from '../src-core/bridge.ts';

/** Sends notices to the page, and keeps them while there is no page to hear them. */
export class Messenger {
  private page?: WebContents;
  private readonly backlog: [keyof Notices, unknown[]][] = [];

  send<Name extends keyof Notices>(name: Name, ...args: Parameters<Notices[Name]>): void {
    if (this.page && !this.page.isDestroyed()) this.page.send(NOTICE_CHANNEL, name, args);
    else if (name !== 'away') this.backlog.push([name, args]);
  }

  connect(page: WebContents): void {
    this.page = page;
    for (const [name, args] of this.backlog.splice(0)) page.send(NOTICE_CHANNEL, name, args);
  }

  disconnect(): void {
    this.page = undefined;
  }
}
