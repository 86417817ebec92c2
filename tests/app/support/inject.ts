import { join } from 'node:path';
import { build } from 'vite';
import { picturesPlugin } from '../../../scripts/pictures-plugin.ts';

/** Bundles a module of this folder, and runs it in the page as `window[name]`. */
export async function inject(page, file: string, name: string) {
  const bundles = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [picturesPlugin()],
    oxc: { jsx: { development: false } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: join(import.meta.dirname, file), formats: ['iife'], name } },
  });
  await page.evaluate(`${bundles[0].output[0].code}; window.${name} = ${name}`);
}
