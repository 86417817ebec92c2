import PICTURES from '../../../assets/pictures/maze.pictures';
import { fillDisc, fillRounded, paintGlow, strokeThrough } from '../../board/art.ts';
import { paintPicture } from '../../board/pictures.ts';
import { type Brush, type Sprite, sprite } from '../../board/sprites.ts';

// Things are drawn on a cell that runs from -50 to 50 each way.

export const fillPath = (brush: Brush, path: string, fill: string) => {
  brush.fillStyle = fill;
  brush.fill(new Path2D(path));
};

/** The sprite is half as large again as its cell, to leave room for a glow or a roof. */
export function cellArt(name: string, side: number, paint: (brush: Brush) => void): Sprite {
  const half = Math.ceil(side * 0.75);
  return sprite(`maze ${name} ${side}`, 2 * half, 2 * half, (brush) => {
    brush.setTransform(side / 100, 0, 0, side / 100, half, half);
    paint(brush);
  });
}

export const paintShadow = (brush: Brush, y: number, width: number) =>
  fillPath(
    brush,
    `M${-width} ${y}a${width} ${width / 3} 0 1 0 ${2 * width} 0a${width} ${width / 3} 0 1 0 ${-2 * width} 0`,
    '#140a0460',
  );

export const paintHalo = (brush: Brush, radius: number, colour: string) =>
  paintGlow(brush, radius, ...['c0', '58', '18', '00'].map((alpha) => colour + alpha));

/** A bottle gourd, as oil was carried in. */
function paintGourd(brush: Brush): void {
  const bulbs = [
    { x: 0, y: 14, radius: 19 },
    { x: 0, y: -11, radius: 12 },
  ];
  fillRounded(brush, { x: -5, y: -32, width: 10, height: 12 }, 3, '#5b3213');
  for (const bulb of bulbs) fillDisc(brush, { ...bulb, radius: bulb.radius + 2.5 }, '#5b3213');
  for (const bulb of bulbs) fillDisc(brush, bulb, '#ee9420');
  for (const { y, radius } of bulbs) {
    fillDisc(brush, { x: -radius * 0.12, y: y - radius * 0.12, radius: radius * 0.8 }, '#ffc247');
    fillDisc(brush, { x: -radius * 0.4, y: y - radius * 0.35, radius: radius * 0.2 }, '#fff4cf');
  }
  fillRounded(brush, { x: -12, y: -5, width: 24, height: 6 }, 3, '#d8303a');
  fillPath(brush, 'M9-4q13 1 15 16l-6 1q-1-10-10-12z', '#d8303a');
}

export const flaskSprite = (side: number) => cellArt('flask', side, paintGourd);

export const keySprite = (side: number) =>
  cellArt('key', side, (brush) => {
    brush.filter = `drop-shadow(0 ${side * 0.02}px ${side * 0.015}px #2a1606)`;
    paintPicture(brush, PICTURES.key, { x: 0, y: 0 }, 62);
  });

export const haloSprite = (side: number) => cellArt('halo', side, (brush) => paintHalo(brush, 55, '#ffe7a0'));

export const pitSprite = (side: number) =>
  cellArt('pit', side, (brush) => {
    fillPath(
      brush,
      'M-37-21l14-9 17 3 15-5 19 6 10 13-3 17 4 14-11 18-20 2-14-3-17 3-14-12 2-19-5-13z',
      '#ab906b',
    );
    fillPath(
      brush,
      'M-33-19l11-7 16 3 15-5 17 6 8 11-3 15 4 13-10 15-17 2-14-3-15 3-12-10 2-17-5-12z',
      '#3a281c',
    );
    fillPath(brush, 'M-31-5l10-6 15 3 15-5 15 6 7 11 4 13-10 15-17 2-14-3-15 3-12-10 2-17z', '#05040a');
    for (const [x, y] of [
      [-15, 14],
      [15, 12],
      [0, 25],
    ]) {
      fillPath(brush, `M${x - 4} ${y}l4-17 4 17z`, '#3c4258');
      fillPath(brush, `M${x - 4} ${y}l4-17v17z`, '#7c8398');
    }
  });

/** A pair of studded red leaves, with a padlock. */
export const doorSprite = (side: number) =>
  cellArt('door', side, (brush) => {
    fillRounded(brush, { x: -41, y: -38, width: 82, height: 78 }, 5, '#34130f');
    for (const x of [-37, 1.5]) {
      fillRounded(brush, { x, y: -30, width: 35.5, height: 66 }, 2, '#c22f31');
      for (const across of [8, 27])
        for (const y of [-20, 3, 26]) fillDisc(brush, { x: x + across, y, radius: 2.8 }, '#ffd36b');
    }
    fillRounded(brush, { x: -45, y: -42, width: 90, height: 11 }, 4, '#2f7f73');
    brush.beginPath();
    brush.arc(0, -5, 9, Math.PI, 0);
    Object.assign(brush, { strokeStyle: '#fff0c0', lineWidth: 5 });
    brush.stroke();
    fillRounded(brush, { x: -16, y: -6, width: 32, height: 26 }, 5, '#ffc94d');
    fillDisc(brush, { x: 0, y: 4, radius: 4.2 }, '#34130f');
    fillPath(brush, 'M-2 5h4l1 10h-6z', '#34130f');
  });

/** A little pavilion with swept eaves, and a light inside. */
export const shrineSprite = (side: number) =>
  cellArt('shrine', side, (brush) => {
    paintHalo(brush, 75, '#ffe7a0');
    fillRounded(brush, { x: -38, y: 29, width: 76, height: 10 }, 3, '#b7b2a6');
    fillRounded(brush, { x: -31, y: 22, width: 62, height: 9 }, 3, '#f1ece0');
    fillRounded(brush, { x: -24, y: -14, width: 48, height: 37 }, 0, '#ffdf85');
    fillDisc(brush, { x: 0, y: 8, radius: 11 }, '#fffdf4');
    for (const x of [-28, 20]) fillRounded(brush, { x, y: -14, width: 8, height: 37 }, 1, '#d23438');
    fillRounded(brush, { x: -30, y: -15, width: 60, height: 8 }, 1, '#a1222a');
    fillPath(brush, 'M0-48q-12 28-47 24 7 14 22 13h50q15 1 22-13-35 4-47-24z', '#17564f');
    fillPath(brush, 'M0-48q-12 28-47 24 10 9 24 8h46q14 1 24-8-35 4-47-24z', '#35a08f');
    for (const x of [-16, 0, 16])
      strokeThrough(
        brush,
        [
          { x: x / 5, y: -40 },
          { x, y: -18 },
        ],
        '#1f7468',
        2,
      );
    fillDisc(brush, { x: 0, y: -49, radius: 5 }, '#ffc94d');
  });

/** A hint's arrowhead, which shines even in the dark. */
export const arrowSprite = (side: number, angle: number) =>
  cellArt(`arrow ${angle}`, side, (brush) => {
    paintHalo(brush, 36, '#3fd0e8');
    brush.rotate(angle);
    const head = [-14, 0, 14].map((y) => ({ x: 8 - Math.abs(y), y }));
    strokeThrough(brush, head, '#0a3550', 13);
    strokeThrough(brush, head, '#c9f8ff', 7);
  });
