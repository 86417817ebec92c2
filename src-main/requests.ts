import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import * as v from 'valibot';
import { MAIN_COMMANDS, REQUEST_CHANNEL } from '../src-core/bridge.ts';
import { GAME_IDS } from '../src-core/games/ids.ts';
import { findGame } from '../src-core/games/index.ts';
import { canFade } from '../src-core/platform.ts';
import type { Destination } from '../src-core/play/destination.ts';
import { idSchema } from '../src-core/play/recording.ts';
import { valueOf } from '../src-core/profile/entry.ts';
import { SETTINGS } from '../src-core/profile/settings.ts';
import { STORES } from '../src-core/profile/stores.ts';
import { keysOf, whole } from '../src-core/schema.ts';
import { checked, type Handlers } from './checked.ts';
import type { Desktop } from './desktop.ts';
import { freeMemory } from './free-memory.ts';
import { lanHandlers } from './lan/requests.ts';
import { PAGE_URL } from './security.ts';
import { readForPage } from './user-files.ts';

function gameFor(id: string) {
  const game = findGame(id);
  if (!game) throw new Error(`There is no game ${id}`);
  return game;
}

const gameId = v.picklist(GAME_IDS);
const optionalText = v.optional(v.string());
const licencesSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({ name: v.string(), version: optionalText, identifier: optionalText, text: optionalText }),
  ),
);

async function readLicences() {
  const read = async (bundle: string) =>
    v.parse(licencesSchema, await readFile(join(__dirname, '..', bundle, 'licences.json'), 'utf8'));
  const all = (await Promise.all(['renderer', 'main'].map(read))).flat();
  return [...new Map(all.map((licence) => [licence.name, licence])).values()];
}

/** What the command line asks of the first window. */
interface Wishes {
  readonly destination?: Destination;
  readonly lanAddress?: string;
}

function handlersFor(desktop: Desktop, wishes: Wishes): Handlers {
  const { profile, files, messenger, window } = desktop;
  const { settings } = profile;
  const saved = (game: string, mode?: string) => profile.savesOf(gameFor(game)).of(mode);
  let wanted = wishes.destination;
  // Read now, while the page's process starts. Later it would hold up the page's own files.
  setImmediate(() => {
    profile.stores();
    saved(wanted?.game ?? valueOf(settings.entries, SETTINGS.currentGame), wanted?.mode);
  });
  return {
    boot() {
      // A page that is loaded again, after a crash, goes on with the game that was being played.
      const destination = wanted ?? { game: valueOf(settings.entries, SETTINGS.currentGame) };
      wanted = undefined;
      const { scores, progress } = profile.stores();
      return {
        stores: JSON.stringify({
          settings: settings.entries,
          scores: scores.entries,
          progress: progress.entries,
        }),
        start: { destination, save: saved(destination.game, destination.mode)?.snapshot },
        watchable: GAME_IDS.filter((id) => profile.hasReplay(id)),
        systemLanguage: desktop.systemLanguage,
        platform: process.platform,
        canFade: canFade(process.platform, process.versions.electron),
        version: app.getVersion(),
      };
    },
    ready: () => messenger.connect(window.webContents),
    store: checked([v.picklist(keysOf(STORES)), v.string(), v.unknown()], (store, key, value) => {
      profile.store(store, key, value);
      if (store === 'settings') desktop.followSettings();
    }),
    saveGame: checked([v.looseObject({ game: gameId }), v.unknown()], (snapshot, inputs) =>
      profile.saveGame(gameFor(snapshot.game), snapshot, inputs),
    ),
    saveTime: checked([gameId, idSchema, whole()], (game, mode, elapsed) =>
      saved(game, mode)?.noteTime(elapsed),
    ),
    loadGame: checked([gameId, v.optional(idSchema)], (game, mode) => saved(game, mode)?.snapshot),
    listGames: checked([gameId], (game) =>
      Object.keys(gameFor(game).offers).flatMap((mode) => saved(game, mode)?.snapshot ?? []),
    ),
    loadRecording: checked([gameId, idSchema], (game, mode) => saved(game, mode)?.recording()),
    keepReplay: checked([gameId, idSchema, v.boolean()], (game, mode, ranked) =>
      profile.keepReplay(gameFor(game), mode, ranked),
    ),
    loadReplay: checked([idSchema], async (id) => {
      await profile.disk.writer.idle();
      return readForPage(profile.replayPath(id));
    }),
    chooseFile: () => files.choose(),
    openDropped: checked([v.string()], (path) => files.open(path)),
    exportFile: checked([v.picklist(['board', 'replay']), idSchema, v.string()], (kind, name, text) =>
      files.export(kind, name, text),
    ),
    paste: () => files.paste(),
    listPictures: () => profile.pictures.list(),
    addPicture: checked(
      [
        v.pipe(
          v.instance(Uint8Array),
          v.check(({ length }) => length < 2 ** 20),
        ),
      ],
      (bytes) => profile.pictures.add(bytes),
    ),
    removePicture: checked([idSchema], (id) => profile.pictures.remove(id)),
    showMenu: checked(
      [
        v.object({
          game: gameId,
          paused: v.boolean(),
          enabled: v.array(v.string()),
          caps: v.record(v.string(), v.string()),
        }),
      ],
      (state) => desktop.showMenu(state),
    ),
    runInMain: checked([v.picklist(MAIN_COMMANDS)], (id) => desktop.run(id)),
    licences: readLicences,
    freeMemory,
    ...lanHandlers(desktop, wishes.lanAddress),
  };
}

/** Answers the game's own page, and no other sender. */
export function answerRequests(desktop: Desktop, wishes: Wishes): void {
  const handlers = handlersFor(desktop, wishes);
  const nameSchema = v.picklist(keysOf(handlers));
  const page = desktop.window.webContents;
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, args: unknown) => {
    if (event.sender !== page || event.senderFrame?.url !== PAGE_URL) throw new Error('Unknown sender');
    return handlers[v.parse(nameSchema, name)](args);
  });
}
