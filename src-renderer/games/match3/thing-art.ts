import PICTURES from '../../../assets/pictures/match3.pictures';
import type { Thing } from '../../../src-core/games/match3/tiles.ts';
import { Random } from '../../../src-core/random.ts';
import {
  fillDisc,
  fillRounded,
  gradientDown,
  paintGlow,
  strokeRounded,
  strokeThrough,
} from '../../board/art.ts';
import { grow, type Point } from '../../board/geometry.ts';
import { paintPicture } from '../../board/pictures.ts';
import type { Brush } from '../../board/sprites.ts';
import { paintGlint } from './gems.ts';
import { corners, fillPolygon, polar } from './polygons.ts';

// All but the gems. Each is painted around (0, 0), where 1 is half a cell.

const FACE = { x: -0.92, y: -0.92, width: 1.84, height: 1.84 };
const WOOD = { dark: '#5c3413', plank: '#b9772f', light: '#eab56a', middle: '#d3934a' };
const IRON = { dark: '#2f3848', light: '#a9b6c9' };
const LEAF = { dark: '#173f1c', middle: '#4f9a34', light: '#a5dd5c' };

const line = (...places: [x: number, y: number][]): Point[] => places.map(([x, y]) => ({ x, y }));

/** The colours of what flies off when it takes a blow. */
export const CHIPS: Partial<Record<Thing | 'ice', readonly string[]>> = {
  crate: [WOOD.light, WOOD.plank],
  chest: [IRON.light, '#ffffff'],
  moss: [LEAF.light, LEAF.middle],
  vine: [LEAF.light, LEAF.middle],
  fruit: ['#ff9a8b', '#ffe28f'],
  ice: ['#ffffff', '#a8e6ff'],
};

function paintCrate(brush: Brush): void {
  fillRounded(brush, grow(FACE, 0.03), 0.18, WOOD.dark);
  fillRounded(brush, grow(FACE, -0.03), 0.13, gradientDown(brush, FACE, WOOD.light, WOOD.middle));
  fillRounded(brush, grow(FACE, -0.29), 0.03, WOOD.plank);
  for (const y of [-0.21, 0.21]) strokeThrough(brush, line([-0.62, y], [0.62, y]), `${WOOD.dark}99`, 0.04);
  const brace = line([-0.56, 0.56], [0.56, -0.56]);
  strokeThrough(brush, brace, WOOD.dark, 0.34);
  strokeThrough(brush, brace, WOOD.light, 0.25);
  strokeRounded(brush, grow(FACE, -0.2), 0.01, WOOD.light, 0.14);
  strokeRounded(brush, grow(FACE, -0.28), 0.03, WOOD.dark, 0.045);
  for (const x of [-0.76, 0.76])
    for (const y of [-0.76, 0.76]) fillDisc(brush, { x, y, radius: 0.05 }, WOOD.dark);
}

function paintChest(brush: Brush): void {
  paintCrate(brush);
  for (const band of [line([-0.8, 0], [0.8, 0]), line([0, -0.8], [0, 0.8])]) {
    strokeThrough(brush, band, IRON.dark, 0.38);
    strokeThrough(brush, band, IRON.light, 0.27);
  }
  fillDisc(brush, { x: 0, y: 0, radius: 0.3 }, IRON.dark);
  fillDisc(brush, { x: 0, y: 0, radius: 0.24 }, '#dbe3ef');
  for (const rivet of [...corners(4, 0.72), { x: 0, y: 0 }])
    fillDisc(brush, { ...rivet, radius: 0.065 }, IRON.dark);
}

function paintMoss(brush: Brush): void {
  const random = Random.fromSeed(3);
  const stray = (most: number) => (most * (random.below(201) - 100)) / 100;
  const tufts = [-0.6, -0.2, 0.2, 0.6].flatMap((y) =>
    [-0.6, -0.2, 0.2, 0.6].map((x) => ({
      x: x + stray(0.05),
      y: y + stray(0.05),
      radius: 0.28 + stray(0.03),
    })),
  );
  for (const tuft of tufts) fillDisc(brush, { ...tuft, radius: tuft.radius + 0.05 }, LEAF.dark);
  for (const { x, y, radius } of random.shuffle(tufts).toSorted((a, b) => a.y - b.y)) {
    const span = { x, y: y - radius, width: 0, height: 2 * radius };
    fillDisc(brush, { x, y, radius }, gradientDown(brush, span, '#8aab3c', '#4d7a28', '#35591f'));
    for (let dot = 0; dot < 3; dot++)
      fillDisc(brush, { x: x + stray(0.16), y: y - 0.07 + stray(0.1), radius: 0.028 }, '#d5ea86');
  }
}

function paintLeaf(brush: Brush, { x, y }: Point, angle: number): void {
  const [tip, left, right] = [polar(0.46, angle), polar(0.34, angle - 0.8), polar(0.34, angle + 0.8)];
  brush.beginPath();
  brush.moveTo(x, y);
  brush.quadraticCurveTo(x + left.x, y + left.y, x + tip.x, y + tip.y);
  brush.quadraticCurveTo(x + right.x, y + right.y, x, y);
  Object.assign(brush, { fillStyle: LEAF.light, strokeStyle: LEAF.dark, lineWidth: 0.045 });
  brush.fill();
  brush.stroke();
}

/** Two strands cross the gem, and leave its shape and colour in sight. */
function paintVine(brush: Brush): void {
  for (const way of [1, -1]) {
    const strand = Array.from({ length: 17 }, (_, step) => {
      const [along, aside] = [0.8 * (step / 8 - 1), 0.07 * Math.sin((step * Math.PI) / 4)];
      return { x: way * (along + aside), y: along - aside };
    });
    // A pale edge sets it off from a green gem.
    strokeThrough(brush, strand, '#fff6d8', 0.24);
    strokeThrough(brush, strand, LEAF.dark, 0.16);
    strokeThrough(brush, strand, LEAF.middle, 0.09);
    paintLeaf(brush, strand[1], way * 1.75);
    paintLeaf(brush, strand[15], way * -1.4);
  }
}

function paintFruit(brush: Brush): void {
  paintGlow(brush, 1, '#fff3c4cc', '#fff3c466', '#fff3c400');
  paintPicture(brush, PICTURES.peach, { x: 0, y: 0 }, 1.85);
}

export const THING_ART: Partial<Record<Thing, (brush: Brush) => void>> = {
  crate: paintCrate,
  chest: paintChest,
  moss: paintMoss,
  vine: paintVine,
  fruit: paintFruit,
};

/** Two layers have a thick frosted frame, and one is thin and cracked. */
export function paintIce(brush: Brush, layers: number): void {
  const slab = grow(FACE, 0.05);
  const tones = layers > 1 ? ['#6cc4f0', '#3a93d6'] : ['#8fdcffb3', '#4fb0e899'];
  fillRounded(brush, slab, 0.2, gradientDown(brush, slab, ...tones));
  fillPolygon(brush, line([-0.9, 0.1], [0.1, -0.9], [0.55, -0.9], [-0.9, 0.55]), '#ffffff40');
  if (layers > 1) {
    strokeRounded(brush, grow(slab, -0.08), 0.14, '#eaf9ff', 0.15);
    strokeRounded(brush, grow(slab, -0.19), 0.08, '#3c92c9', 0.04);
    for (const x of [-0.72, 0.72]) for (const y of [-0.72, 0.72]) paintGlint(brush, { x, y }, 0.24);
    return;
  }
  strokeRounded(brush, grow(slab, -0.02), 0.18, '#d9f5ffcc', 0.04);
  for (const way of [1, -1])
    strokeThrough(
      brush,
      line(
        [0.93 * way, 0.55 * way],
        [0.72 * way, 0.62 * way],
        [0.7 * way, 0.8 * way],
        [0.5 * way, 0.93 * way],
      ),
      '#ffffffcc',
      0.035,
    );
}
