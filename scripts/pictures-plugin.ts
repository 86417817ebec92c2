import { readFileSync } from 'node:fs';
import { icons } from '@iconify-json/fluent-emoji-flat';
import { optimize, type XastChild } from 'svgo';
import type { Plugin } from 'vite';

type Layer = [fill: string, path: string, rule?: string];

/** Flattens a picture to filled paths, which a canvas draws at once and at any size, with no image to decode. */
function layersOf(id: string): Layer[] {
  const layers: Layer[] = [];
  const collect = (node: XastChild, inherited: Record<string, string>) => {
    if (node.type !== 'element') return;
    const attributes = { ...inherited, ...node.attributes };
    const { fill = '#000', d, 'fill-rule': rule, 'clip-rule': _, ...rest } = attributes;
    if (!['svg', 'g', 'path'].includes(node.name) || Object.keys(rest).length > 0 || fill.startsWith('url')) {
      throw new Error(`The picture ${id} is more than filled paths`);
    }
    if (node.name === 'path' && fill !== 'none') layers.push(rule ? [fill, d, rule] : [fill, d]);
    for (const child of node.children) collect(child, attributes);
  };
  if (!(id in icons.icons)) throw new Error(`There is no picture named ${id}`);
  optimize(`<svg>${icons.icons[id].body}</svg>`, {
    plugins: [
      { name: 'convertShapeToPath', params: { convertArcs: true } },
      { name: 'collect', fn: (root) => collect(root.children[0], {}) },
    ],
  });
  return layers;
}

/** Imports a `.pictures` file (a line each: id, Chinese name, English name) as those Fluent Emoji pictures by id. */
export const picturesPlugin = (): Plugin => ({
  name: 'pictures',
  load(file) {
    if (!file.endsWith('.pictures')) return undefined;
    const lines = readFileSync(file, 'utf8').trim().split('\n');
    const pictures = lines.map((line) => {
      const [id, zh, ...en] = line.trim().split(/\s+/);
      return [id, { name: { zh, en: en.join(' ') }, layers: layersOf(id) }] as const;
    });
    return `export default ${JSON.stringify(Object.fromEntries(pictures))};`;
  },
});
