import { create } from 'zustand';
import { MAX_OWN_PICTURES, type OwnPicture } from '../../../src-core/bridge.ts';
import { LINK_SETTINGS } from '../../../src-core/games/link/game.ts';
import { InputError } from '../../../src-core/input-error.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { changeSetting, request, setting } from '../../profile.ts';

interface OwnPictures {
  readonly pictures: readonly { readonly id: string; readonly image: ImageBitmap }[];
  /** Why files of the latest choice were left out. */
  readonly refusals: readonly Phrase[];
  readonly busy: boolean;
}

export const useOwnPictures = create<OwnPictures>(() => ({ pictures: [], refusals: [], busy: false }));

/** A stored picture that cannot be decoded any more is passed over. */
async function show(stored: readonly OwnPicture[]): Promise<void> {
  const decoded = await Promise.allSettled(
    stored.map(async ({ id, bytes }) => ({ id, image: await createImageBitmap(new Blob([bytes])) })),
  );
  useOwnPictures.setState({
    pictures: decoded.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : [])),
  });
}

let loading: Promise<void> | undefined;
export const loadOwnPictures = () => (loading ??= request('listPictures').then(show));

/** Shows what is stored now. The board follows, as it does any setting. */
async function refresh(set: 'own' | 'mixed' | undefined): Promise<void> {
  await (loading = request('listPictures').then(show));
  changeSetting(LINK_SETTINGS.pictures, set ?? setting(LINK_SETTINGS.pictures));
}

const FULL = phrase(
  `最多 ${MAX_OWN_PICTURES} 张，放不下了`,
  `there is room for ${MAX_OWN_PICTURES} pictures only`,
);
const UNSAVED = phrase('无法存入数据文件夹', 'cannot be copied into the data folder');

/** Adds what it can of some files, and names the rest. */
export async function addOwnPictures(files: readonly File[]): Promise<void> {
  useOwnPictures.setState({ busy: true, refusals: [] });
  const { smallCopy } = await import('./small-copy.ts');
  const refusals: Phrase[] = [];
  for (const file of files) {
    try {
      const outcome = await request('addPicture', await smallCopy(file));
      if (outcome !== 'kept') throw new InputError(outcome === 'full' ? FULL : UNSAVED);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error.describe(file.name));
    }
  }
  await refresh(refusals.length < files.length ? 'own' : undefined);
  useOwnPictures.setState({ busy: false, refusals });
}

export async function removeOwnPicture(id: string): Promise<void> {
  await request('removePicture', id);
  const wasLast =
    useOwnPictures.getState().pictures.length === 1 && setting(LINK_SETTINGS.pictures) === 'own';
  await refresh(wasLast ? 'mixed' : undefined);
}
