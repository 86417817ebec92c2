/** Built by scripts/pictures-plugin.ts. */
declare module '*.pictures' {
  const pictures: Readonly<Record<string, import('./ui/picture.ts').Picture>>;
  export default pictures;
}

interface Window {
  readonly lianlian: import('../src-core/bridge.ts').Bridge<File>;
}

interface Navigator {
  readonly keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
