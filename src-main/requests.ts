import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import * as v from 'valibot';
import { REQUEST_CHANNEL, type Requests } from '../src-core/bridge.ts';
import { COMMAND_IDS } from '../src-core/commands.ts';
import { findGame } from '../src-core/games/index.ts';
import { GAME_IDS } from '../src-core/play/game.ts';
import { idSchema } from '../src-core/play/recording.ts';
import { valueOf } from '../src-core/profile/entry.ts';
import { SETTINGS } from '../src-core/profile/settings.ts';
import { SHELVES } from '../src-core/profile/shelves.ts';
import { keysOf, type Schema, whole } from '../src-core/schema.ts';
import type { Desktop } from './desktop.ts';
import { PAGE_URL } from './security.ts';
import { readForPage } from './user-files.ts';

type Handler<Result> = (args: unknown) => Result | Promise<Result>;
type Handlers = { [Name in keyof Requests]: Handler<ReturnType<Requests[Name]>> };

/** A handler that runs only on arguments that fit `items`. */
function checked<const Items extends Schema<unknown>[], Result>(
  items: Items,
  handle: (...args: v.InferOutput<v.StrictTupleSchema<Items, undefined>>) => Result,
) {
  const schema = v.strictTuple(items);
  return (args: unknown) => handle(...v.parse(schema, args));
}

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

function handlersFor(desktop: Desktop): Handlers {
  const { profile, files, messenger, window } = desktop;
  const { settings, scores, progress } = profile.shelves;
  const savedGame = (id: string) => profile.savedGame(gameFor(id));
  return {
    boot: () => ({
      shelves: { settings: settings.entries, scores: scores.entries, progress: progress.entries },
      save: savedGame(valueOf(settings.entries, SETTINGS.currentGame)).recording,
      watchable: GAME_IDS.filter((id) => existsSync(profile.replayPath(id))),
      systemLanguage: desktop.systemLanguage,
      platform: process.platform,
      // On Linux, `setOpacity` works in Electron 45 and does nothing in 41.
      canFade: process.platform !== 'linux' || parseInt(process.versions.electron) >= 45,
      version: app.getVersion(),
    }),
    ready: () => messenger.connect(window.webContents),
    store: checked([v.picklist(keysOf(SHELVES)), v.string(), v.unknown()], (shelf, key, value) => {
      profile.store(shelf, key, value);
      if (shelf === 'settings') desktop.followSettings();
    }),
    saveGame: checked([v.looseObject({ game: gameId }), whole(), v.unknown()], (snapshot, from, inputs) =>
      savedGame(snapshot.game).save(snapshot, from, inputs),
    ),
    loadGame: checked([gameId], (id) => savedGame(id).recording),
    keepReplay: checked([gameId, v.boolean()], (id, ranked) => profile.keepReplay(gameFor(id), ranked)),
    loadReplay: checked([idSchema], async (id) => {
      await profile.writer.idle();
      return readForPage(profile.replayPath(id));
    }),
    chooseFile: () => files.choose(),
    openDropped: checked([v.string()], (path) => files.open(path)),
    exportFile: checked([v.picklist(['board', 'replay']), idSchema, v.string()], (kind, name, text) =>
      files.export(kind, name, text),
    ),
    showMenu: checked(
      [v.object({ game: gameId, paused: v.boolean(), enabled: v.array(v.picklist(COMMAND_IDS)) })],
      (state) => desktop.showMenu(state),
    ),
    runInMain: checked([v.picklist(['exit', 'fullscreen'])], (id) => desktop.run(id)),
    licences: readLicences,
  };
}

/** Answers the game's own page, and no other sender. */
export function answerRequests(desktop: Desktop): void {
  const handlers = handlersFor(desktop);
  const nameSchema = v.picklist(keysOf(handlers));
  const page = desktop.window.webContents;
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, args: unknown) => {
    if (event.sender !== page || event.senderFrame?.url !== PAGE_URL) throw new Error('Unknown sender');
    return handlers[v.parse(nameSchema, name)](args);
  });
}
