import PICTURES from '../../../assets/pictures/link-obstacles.pictures';
import { pullAt, type Shift } from '../../../src-core/games/link/shifts.ts';
import {
  fillDisc,
  fillRounded,
  gradientDown,
  paintSlab,
  shade,
  strokeRounded,
  strokeThrough,
} from '../../board/art.ts';
import { type CellGrid, grow, middleOf } from '../../board/geometry.ts';
import { paintText, type Pen } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { type Sprite, sprite } from '../../board/sprites.ts';
import { HUES, look, type Place } from '../../theme.ts';
import { measure } from './tile-art.ts';

/** Each place's tile back: its colour, and a motif in a square from -10 to 10. */
export const BACKS: Readonly<Record<Place, readonly [colour: string, motif: string]>> = {
  river: ['#3a72d8', 'M-8-4q2-3 4 0t4 0t4 0t4 0M-8 1q2-3 4 0t4 0t4 0t4 0M-8 6q2-3 4 0t4 0t4 0t4 0'],
  bamboo: ['#2b9a5e', 'M-2 9V-9M-4-3h4M-4 3h4M-2-3Q3-9 8-7Q4-3-2-3M-2 3Q3-1 8 2Q3 5-2 3'],
  pond: ['#cf5a98', 'M0 6Q-6-1 0-8Q6-1 0 6Q-9 6-9-3Q-3-2 0 6Q9 6 9-3Q3-2 0 6'],
  peaks: ['#3d9bd6', 'M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5M-2.5-8L0-5.5L2.5-8M-2.5 8L0 5.5L2.5 8'],
  desert: ['#c9772c', 'M-9 7Q-3 0 2 5T9 4M-4-3a4 4 0 1 0 8 0a4 4 0 1 0-8 0'],
  fair: ['#d23a3a', 'M-7-1a7 5.5 0 1 0 14 0a7 5.5 0 1 0-14 0M0-6.5Q-5-1 0 4.5Q5-1 0-6.5V-9M0 4.5V9'],
  moon: ['#7456d0', 'M2-8A8 8 0 1 0 8 3A6.5 6.5 0 0 1 2-8M6-5v3M4.5-3.5h3'],
};

export function backSprite(grid: CellGrid, place: Place): Sprite {
  const { box, width, height } = measure(grid, 0.1);
  const [colour, motif] = BACKS[place];
  return sprite(`back ${place}`, width, height, (brush) => {
    const face = paintSlab(brush, box, {
      top: shade(colour, 0.15),
      bottom: colour,
      edge: shade(colour, -0.35),
    });
    strokeRounded(
      brush,
      grow(face, -box.width * 0.09),
      box.width * 0.09,
      '#ffffff66',
      Math.max(1, box.width * 0.025),
    );
    const { x, y } = middleOf(face);
    brush.translate(x, y);
    brush.scale(box.width / 32, box.width / 32);
    Object.assign(brush, { strokeStyle: '#fff6dc', lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
    brush.stroke(new Path2D(motif));
  });
}

export function stoneSprite(grid: CellGrid): Sprite {
  const { box, width, height } = measure(grid, 0.1);
  return sprite('stone', width, height, (brush) => {
    brush.translate(box.x, box.y);
    brush.scale(box.width / 20, box.height / 20);
    const facets = [
      ['#353c4a', 'M4 1.5L13 .5L19 5L20 15L16 20H4L0 15.5L.5 6z'],
      ['#7d8796', 'M4.3 2.3L12.8 1.3L18.2 5.4L19 14L15.5 17.8H4.4L1 14.5L1.4 6.3z'],
      ['#aab3c0', 'M4.3 2.3L12.8 1.3L18.2 5.4L13 8L6 8.5L1.4 6.3z'],
      ['#616b7b', 'M13 8L18.2 5.4L19 14L15.5 17.8H11L14 13z'],
      ['#6fa565', 'M1 14.5L1.2 11Q4 11 5 14Q8 14 8.5 17.8H4.4z'],
    ];
    for (const [fillStyle, path] of facets) Object.assign(brush, { fillStyle }).fill(new Path2D(path));
  });
}

/** Lies over a tile, whose face shows through. */
export function iceSprite(grid: CellGrid): Sprite {
  const { box, width, height } = measure(grid, 0.1);
  return sprite('ice', width, height, (brush) => {
    const radius = box.width * 0.12;
    fillRounded(brush, box, radius, gradientDown(brush, box, '#a8e6ffa8', '#5fc0f566', '#2f9be8a8'));
    strokeRounded(brush, grow(box, -box.width * 0.02), radius, '#e6f9ff', Math.max(1.5, box.width * 0.055));
    const at = (x: number, y: number) => ({ x: box.x + x * box.width, y: box.y + y * box.height });
    strokeThrough(brush, [at(0.12, 0.36), at(0.36, 0.14)], '#ffffffd0', box.width * 0.06);
    strokeThrough(
      brush,
      [at(0.98, 0.66), at(0.8, 0.74), at(0.76, 0.86), at(0.6, 0.97)],
      '#ffffffc0',
      box.width * 0.03,
    );
    brush.translate(box.x, box.y);
    brush.scale(box.width / 20, box.width / 20);
    brush.fillStyle = '#ffffff';
    brush.fill(new Path2D('M0 2.4Q0 0 2.4 0H17.6Q20 0 20 2.4L18.5 6L17 2.4L15 4.4L13 2H8L6.5 3.6L5 2z'));
  });
}

/** A firecracker on a tile's corner, with the moves that are left. */
export function fuseSprite(grid: CellGrid, moves: number): Sprite {
  const { box, width, height } = measure(grid, 0.2);
  return sprite(`fuse ${moves}`, width, height, (brush) => {
    const urgent = moves <= 3;
    const radius = Math.max(box.width * 0.21, 7);
    const corner = { x: box.x + box.width - radius * 0.7, y: box.y + box.height - radius * 0.9 };
    strokeRounded(brush, box, box.width * 0.15, HUES.red, Math.max(1.5, box.width * (urgent ? 0.08 : 0.045)));
    paintPicture(
      brush,
      PICTURES.firecracker,
      { x: box.x + box.width * 0.14, y: box.y + box.width * 0.14 },
      box.width * 0.46,
    );
    fillDisc(brush, { ...corner, radius: radius * 1.12 }, '#fff');
    fillDisc(brush, { ...corner, radius }, urgent ? HUES.yellow : '#c9252d');
    paintText(brush, String(moves), corner, {
      size: radius * (moves > 9 ? 1.2 : 1.5),
      colour: urgent ? '#a01018' : '#fff',
    });
  });
}

export function starSprite(grid: CellGrid): Sprite {
  const { box, width, height } = measure(grid, 0.2);
  return sprite('starred', width, height, (brush) => {
    const corner = { x: box.x + box.width * 0.87, y: box.y + box.width * 0.13 };
    strokeRounded(brush, box, box.width * 0.15, '#f5a300', Math.max(1.5, box.width * 0.05));
    fillDisc(brush, { ...corner, radius: box.width * 0.21 }, '#8a4b00');
    paintPicture(brush, PICTURES.star, corner, box.width * 0.4);
  });
}

/** Arrows in the margin beside each half of the board, the way that its tiles slide. */
export function drawShift(pen: Pen, grid: CellGrid, shift: Shift): void {
  if (shift === 'none') return;
  const size = 2 * Math.ceil(grid.cellWidth * 0.2);
  const arrow = (across: number, down: number) =>
    sprite(`shift ${across} ${down}`, size, size, (brush) => {
      brush.translate(size / 2, size / 2);
      brush.rotate(Math.atan2(down, across));
      brush.scale(size / 20, size / 20);
      const path = new Path2D('M-8-2.8H0V-7.5L8.5 0L0 7.5V2.8H-8z');
      Object.assign(brush, {
        fillStyle: look.palette.accent,
        strokeStyle: look.palette.ink,
        lineWidth: 2,
        lineJoin: 'round',
      });
      brush.stroke(path);
      brush.fill(path);
    });
  for (const row of [0, 1]) {
    for (const column of [0, 1]) {
      const { rows: across, columns: down } = pullAt(shift, row, column);
      const inside = grid.at(
        (grid.rows * (1 + 2 * row)) / 4 - 0.5,
        (grid.columns * (1 + 2 * column)) / 4 - 0.5,
      );
      const outside = grid.at(row ? grid.rows - 0.17 : -0.83, column ? grid.columns - 0.14 : -0.86);
      if (across) pen.sprite(arrow(across, 0), { x: inside.x, y: outside.y });
      if (down) pen.sprite(arrow(0, down), { x: outside.x, y: inside.y });
    }
  }
}
