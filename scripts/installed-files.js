// electron-builder's `afterPack` hook: lists what the Windows installer writes, for assets/installer.nsh to delete.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/**
 * An NSIS macro that deletes the files of a packed app, and then its folders, the deepest first, if they are empty.
 * @param {string} packed
 */
export function removalMacro(packed) {
  const lines = readdirSync(packed, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = relative(packed, join(entry.parentPath, entry.name))
      .replaceAll('/', '\\')
      .replaceAll('$', '$$$$');
    return `  ${entry.isDirectory() ? 'RMDir' : 'Delete'} "\${folder}\\${path}"`;
  });
  const [folders, files] = ['RMDir', 'Delete'].map((verb) =>
    lines.filter((line) => line.startsWith(`  ${verb}`)),
  );
  return [
    '!macro removePackedFiles folder',
    ...files,
    ...folders.toSorted((a, b) => b.length - a.length),
    '!macroend',
    '',
  ].join('\n');
}

/** @param {import('electron-builder').AfterPackContext} context */
export default function afterPack({ electronPlatformName, appOutDir, packager }) {
  if (electronPlatformName !== 'win32') return;
  const release = join(packager.projectDir, 'release');
  mkdirSync(release, { recursive: true });
  writeFileSync(join(release, 'installed-files.nsh'), removalMacro(appOutDir));
}
