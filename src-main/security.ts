import { join } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://lianlian/index.html`;

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'";

/** The part of Electron's security checklist that has to come before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // The game needs no network, so no part of Chromium gets to look up a name.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Serves the built page from `folder`, and grants it no permission. */
export function servePage(folder: string): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerLanguages([]);
  // `protocol.handle` is newer, but its first Response loads Node's whole fetch stack, a tenth of the launch time.
  protocol.registerFileProtocol(SCHEME, (request, answer) => {
    // A URL's path has had its dot segments resolved, and is not decoded here, so it cannot leave the folder.
    answer({
      path: join(folder, new URL(request.url).pathname),
      headers: { 'content-security-policy': POLICY },
    });
  });
}
