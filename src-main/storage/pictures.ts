import { readdirSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { writeFile } from 'atomically';
import { MAX_OWN_PICTURES, type OwnPicture } from '../../src-core/bridge.ts';
import type { Disk } from './disk.ts';

/** The player's own pictures. A file's name is its content's hash, so the same picture is never two kinds. */
export class Pictures {
  private readonly disk: Disk;

  constructor(disk: Disk) {
    this.disk = disk;
  }

  async list(): Promise<OwnPicture[]> {
    const read = await Promise.allSettled(
      this.ids().map(async (id) => ({ id, bytes: new Uint8Array(await readFile(this.pathOf(id))) })),
    );
    return read.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
  }

  async add(bytes: Uint8Array): Promise<'kept' | 'full' | 'failed'> {
    const file = Buffer.from(bytes);
    const id = Buffer.from(await crypto.subtle.digest('SHA-256', file)).toString('hex', 0, 8);
    if (this.ids().filter((other) => other !== id).length >= MAX_OWN_PICTURES) return 'full';
    return writeFile(this.pathOf(id), file).then(
      () => 'kept',
      () => 'failed',
    );
  }

  remove(id: string): Promise<void> {
    return rm(this.pathOf(id), { force: true });
  }

  private pathOf(id: string): string {
    return this.disk.path('pictures', `${id}.webp`);
  }

  private ids(): string[] {
    try {
      return readdirSync(this.disk.path('pictures')).flatMap(
        (name) => /^([0-9a-f]{16})\.webp$/.exec(name)?.[1] ?? [],
      );
    } catch {
      return [];
    }
  }
}
