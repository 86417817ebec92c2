import { type Way, WAYS } from '../../../src-core/compass.ts';
import { bitOf } from '../../../src-core/games/maze/plan.ts';
import { fillRounded, gradientDown, strokeRounded } from '../../board/art.ts';
import { type Box, grow, middleOf } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { type Brush, type Sprite, sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import type { Layout } from './layout.ts';

/** The maze is as dark in one theme as in the other. */
export const NIGHT = '#050d2b';
const STONE = {
  joint: '#584538',
  flags: ['#77604a', '#7f6850', '#715b47', '#7b634b'],
  top: '#ecdcb8',
  face: '#9c7f5b',
};
/** As shares of a cell: the half of a wall that lies in it, and the height of a wall's face. */
const WALL = { half: 0.1, face: 0.13 };
export const FLOOR_KINDS = 3;

function paintFlagstones(brush: Brush, side: number, kind: number): void {
  brush.fillStyle = STONE.joint;
  brush.fillRect(0, 0, side, side);
  const gap = Math.max(0.35, side * 0.012);
  [0, 1, 2].forEach((row) => {
    const cut = [0.36, 0.66, 0.5][(row + kind) % 3];
    [
      [0, cut],
      [cut, 1 - cut],
    ].forEach(([from, length], index) => {
      const flag = { x: from * side, y: (row * side) / 3, width: length * side, height: side / 3 };
      fillRounded(brush, grow(flag, -gap), side * 0.04, STONE.flags[(kind + 2 * row + 3 * index) % 4]);
    });
  });
}

/** A cell's share of the walls around it, with a post in each corner. */
function wallsIn(exits: number, side: number): Box[] {
  const thick = Math.max(2, Math.round(side * WALL.half));
  const far = side - thick;
  const walls: Record<Way, Box> = {
    up: { x: 0, y: 0, width: side, height: thick },
    left: { x: 0, y: 0, width: thick, height: side },
    down: { x: 0, y: far, width: side, height: thick },
    right: { x: far, y: 0, width: thick, height: side },
  };
  const posts = [0, far].flatMap((x) => [0, far].map((y) => ({ x, y, width: thick, height: thick })));
  return [...posts, ...WAYS.filter((way) => !(exits & bitOf(way))).map((way) => walls[way])];
}

/** A cell's floor and walls. Seen from a little to the south, a wall shows its face below its top. */
export const cellSprite = (exits: number, kind: number, side: number): Sprite =>
  sprite(`maze cell ${exits} ${kind}`, side, side, (brush) => {
    const walls = wallsIn(exits, side);
    const fill = (colour: string, lower: number, wider = 0) => {
      brush.beginPath();
      for (const { x, y, width, height } of walls)
        brush.rect(x - wider, y - wider, width + 2 * wider, height + lower + 2 * wider);
      brush.fillStyle = colour;
      brush.fill();
    };
    const [face, line] = [Math.round(side * WALL.face), Math.max(1, Math.round(side * 0.018))];
    paintFlagstones(brush, side, kind);
    for (const spread of [0.09, 0.05]) fill('#1c10082c', face, Math.round(side * spread));
    fill('#35251a', face, line);
    fill(STONE.face, face);
    fill('#b99b70', Math.round(face * 0.45));
    fill(STONE.top, 0);
  });

/** Covers a cell that has not been seen, and thins out over its neighbours. */
export const fogSprite = (side: number): Sprite => {
  const spill = Math.round(side * 0.7);
  return sprite('maze fog', side + 2 * spill, side + 2 * spill, (brush) => {
    const cell = { x: spill, y: spill, width: side, height: side };
    fillRounded(brush, cell, 0, NIGHT);
    brush.filter = `blur(${side * 0.17}px)`;
    fillRounded(brush, grow(cell, side * 0.16), side * 0.3, NIGHT);
  });
};

export function fillBox(pen: Pen, box: Box, colour: string, alpha = 1): void {
  const paint = (brush: Brush) => {
    brush.fillStyle = colour;
    brush.fillRect(box.x, box.y, box.width, box.height);
  };
  pen.shape(box, colour, paint, alpha);
}

/** A lacquered frame with a gilt line, in four strips. */
export function drawFrame(pen: Pen, { grid, rim }: Layout): void {
  const outer = grow(grid, rim);
  const { x, y, width, height } = outer;
  const strips: Box[] = [
    { x, y, width, height: rim },
    { x, y: y + height - rim, width, height: rim },
    { x, y: grid.y, width: rim, height: grid.height },
    { x: x + width - rim, y: grid.y, width: rim, height: grid.height },
  ];
  strips.forEach((strip, index) => {
    const piece = sprite(`maze frame ${index} ${width} ${height}`, strip.width, strip.height, (brush) => {
      brush.translate(-strip.x, -strip.y);
      fillRounded(brush, outer, rim, gradientDown(brush, outer, '#27355f', '#161f40'));
      strokeRounded(brush, grow(grid, rim / 2), rim / 2, `${look.palette.accent}a0`, Math.max(1, rim * 0.12));
    });
    pen.sprite(piece, middleOf(strip));
  });
}
