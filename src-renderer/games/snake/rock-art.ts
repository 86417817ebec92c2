import { shade } from '../../board/art.ts';
import type { CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';

// Outlines in a box of 100 by 100, lit from the top left.

const BOULDERS = [
  {
    outline: 'M7 66 14 35 36 11 66 9 87 30 94 64 82 87 46 92 18 86Z',
    top: 'M14 35 36 11 66 9 74 30 54 47 28 48Z',
    flank: 'M66 9 87 30 94 64 82 87 46 92 62 70 54 47 74 30Z',
    cracks: 'M28 48 38 62 33 73 40 84M38 62 50 60',
  },
  {
    outline: 'M6 60 20 26 48 8 76 18 93 48 91 78 66 92 30 90 10 80Z',
    top: 'M20 26 48 8 76 18 66 40 42 48 22 42Z',
    flank: 'M76 18 93 48 91 78 66 92 30 90 58 74 66 40Z',
    cracks: 'M48 8 44 24 53 33 50 45M10 68 26 66 34 76',
  },
];

/** Warm, where every ground is cool or pale; and darker on a light ground. */
const STONE = { dark: '#b0a396', light: '#8a7b6e' };

function paintRock(brush: Brush, { outline, top, flank, cracks }: (typeof BOULDERS)[number]): void {
  const stone = STONE[look.palette.name === 'dark' ? 'dark' : 'light'];
  const fill = (path: string, colour: string) => {
    brush.fillStyle = colour;
    brush.fill(new Path2D(path));
  };
  const stroke = (path: string, lineWidth: number, strokeStyle: string) => {
    Object.assign(brush, { lineWidth, strokeStyle, lineJoin: 'round', lineCap: 'round' });
    brush.stroke(new Path2D(path));
  };
  fill('M1 84a49 15 0 1 0 98 0a49 15 0 1 0-98 0', '#0000004d');
  fill(outline, stone);
  fill(top, shade(stone, 0.36));
  fill(flank, shade(stone, -0.3));
  stroke(cracks, 3.5, shade(stone, -0.58));
  stroke(outline, 5, shade(stone, -0.72));
}

/** Its shape goes by its cell. */
export function drawRock(pen: Pen, grid: CellGrid, cell: number): void {
  const [side, shape] = [grid.cellWidth, Math.floor(cell / 3) % BOULDERS.length];
  const rock = sprite(`snake rock ${shape}`, side, side, (brush) => {
    brush.scale(side / 100, side / 100);
    paintRock(brush, BOULDERS[shape]);
  });
  pen.sprite(rock, grid.centre(cell));
}
