import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { picturesPlugin } from './scripts/pictures-plugin.ts';

const at = (path: string) => join(import.meta.dirname, path);
const license = { fileName: 'licences.json' };

/** One CommonJS file with all that it needs at the start: a sandboxed preload has to be, and the others start sooner. */
const nodeBundle = (folder: string, entries: Record<string, string>): EnvironmentOptions => ({
  consumer: 'server',
  // `ws` would use two native add-ons if they were there, and is told not to look.
  define: { 'process.env.WS_NO_BUFFER_UTIL': '1', 'process.env.WS_NO_UTF_8_VALIDATE': '1' },
  resolve: { noExternal: true, external: ['electron', 'bufferutil', 'utf-8-validate'] },
  build: {
    outDir: at(`out/${folder}`),
    emptyOutDir: true,
    // What runs in the window's process has Electron's Node, which in Electron 41 is 24.
    target: folder === 'cli' ? 'node26' : 'node24',
    minify: true,
    license,
    rolldownOptions: {
      input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, at(path)])),
      output: { charset: 'ascii', format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});

export default defineConfig({
  root: at('src-renderer'),
  publicDir: false,
  logLevel: 'warn',
  plugins: [react(), picturesPlugin()],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: at('out/renderer'),
        emptyOutDir: true,
        target: 'chrome146',
        modulePreload: false,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1000,
        // Each file that a picture waits for costs a round trip to the main process.
        cssCodeSplit: false,
        rolldownOptions: {
          output: {
            charset: 'ascii',
            codeSplitting: {
              groups: [
                { name: 'index', tags: ['$initial'], priority: 1 },
                {
                  name: 'rules',
                  test: /src-core|lucide-react|src-renderer[\\/](play|ui|board)[\\/](?!places)/,
                },
              ],
            },
          },
        },
        license,
      },
    },
    main: nodeBundle('main', { start: 'src-main/start.ts', main: 'src-main/main.ts' }),
    preload: nodeBundle('preload', { preload: 'src-main/preload.ts' }),
    // Last, so that set-up can take its date for that of a complete build.
    cli: nodeBundle('cli', { lianlian: 'src-main/cli/main.ts' }),
  },
});
