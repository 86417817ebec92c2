import { imageSize } from 'image-size';
import { InputError } from '../../../src-core/input-error.ts';
import { phrase } from '../../../src-core/text.ts';

const LIMITS = { bytes: 40 * 2 ** 20, pixels: 100e6 };
/** As wide as a tile's face gets at a display scale of 200%. */
const SIDE = 192;

const UNREADABLE = phrase(
  '无法读取，只支持 JPEG、PNG 和 WebP 图片',
  'is not a JPEG, PNG or WebP picture that can be read',
);

/** Decodes a picture, upright. Its size is read from its header first. */
async function decode(file: File): Promise<ImageBitmap> {
  if (file.size > LIMITS.bytes) throw new InputError(phrase('超过 40 MB', 'is larger than 40 MB'));
  try {
    const { type = '', width, height } = imageSize(new Uint8Array(await file.arrayBuffer()));
    if (!['jpg', 'png', 'webp'].includes(type)) throw new InputError(UNREADABLE);
    if (width * height > LIMITS.pixels)
      throw new InputError(phrase('超过 1 亿像素', 'has more than 100 megapixels'));
    return await createImageBitmap(file, { imageOrientation: 'from-image' });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(UNREADABLE);
  }
}

/** The square in the middle of a picture, as a small WebP file with nothing of the original's metadata. Throws an InputError. */
export async function smallCopy(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const image = await decode(file);
  const side = Math.min(image.width, image.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush) brush.imageSmoothingQuality = 'high';
  brush?.drawImage(image, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  image.close();
  return new Uint8Array(
    await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.9 })).arrayBuffer(),
  );
}
