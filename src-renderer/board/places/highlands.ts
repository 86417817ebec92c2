import {
  at,
  type Canvas,
  fade,
  fill,
  glow,
  hills,
  line,
  orb,
  oval,
  scatter,
  stars,
  wash,
} from './strokes.ts';

function peak(canvas: Canvas, x: number, y: number, scale: number, rock: string, snow: string): void {
  at(canvas, x, y, scale, () => {
    fill(canvas, 'M0 0L9 11L12 10L40 52H-40L-15 15L-11 16z', rock);
    fill(
      canvas,
      'M0 0L9 11L12 10L18 19L12 16L9 22L4 16L-1 24L-5 17L-11 22L-13 19L-19 21L-15 15L-11 16z',
      snow,
    );
    fill(canvas, 'M0 0L9 11L12 10L40 52H4L7 33L1 23L3 12z', '#0a1f5c38');
  });
}

function pine(canvas: Canvas, x: number, y: number, scale: number): void {
  at(canvas, x, y, scale, () => {
    for (const [down, size] of [
      [-7, 1],
      [-10.5, 0.8],
      [-13.5, 0.58],
    ])
      at(canvas, 0, down, size, () => {
        fill(canvas, 'M0-2L5.5 7H-5.5z', canvas.tone('#0d2f47', '#2b6a70'));
        fill(canvas, 'M0-2.2L3.6 3.8L1.5 3L0 4.4L-1.6 3L-3.6 3.8z', canvas.tone('#b9d4f2', '#ffffff'));
      });
  });
}

export function peaks(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#081a3c', '#5fa8ea'), tone('#1b5580', '#d5edfd'), tone('#3f86a8', '#ffffff'));
  stars(canvas, 50);
  for (const [y, colour] of [
    [8, '#5cf2c0'],
    [17, '#7ab8ff'],
  ] as const) {
    const veil = fade(canvas, y - 8, y + 16, `${colour}00`, colour + tone('44', '14'), `${colour}00`);
    fill(
      canvas,
      `M0 ${y}Q${width * 0.3} ${y - 16} ${width * 0.55} ${y}T${width} ${y - 4}v16Q${width * 0.8} ${y + 26} ${width * 0.55} ${y + 12}T0 ${y + 16}z`,
      veil,
    );
  }
  for (let x = 6; x < width + 20; x += 31)
    peak(canvas, x, 30 + ((x * 7) % 11), 0.9, tone('#2c5688', '#93b8e0'), tone('#8fb4dc', '#f2f8ff'));
  for (let x = 14; x < width + 30; x += 52)
    peak(canvas, x, 26 + ((x * 3) % 17), 1.3, tone('#1e3f72', '#6c96cc'), tone('#d5e6fa', '#ffffff'));
  hills(canvas, 76, 10, 50, 3, tone('#5f8cbf', '#f4f9ff'), tone('#2a5088', '#bcd6f2'));
  hills(canvas, 88, 7, 64, 11, tone('#4a74ab', '#ffffff'), tone('#1f3f74', '#c9dff7'));
  for (const [x, y, scale] of [
    [11, 88, 0.9],
    [4, 96, 1.6],
    [width - 12, 90, 1],
    [width - 4, 97, 1.7],
  ])
    pine(canvas, x, y, scale);
  scatter(Math.round(width * 0.7), 21, (x, y, size) =>
    oval(canvas, x * width, y * 100, 0.12 + size * 0.25, 0.12 + size * 0.25, '#ffffffa0'),
  );
}

function camel(canvas: Canvas, x: number, y: number, colour: string): void {
  at(canvas, x, y, 0.75, () => {
    fill(
      canvas,
      'M-4-4Q-4-8-2-8Q-1-8-.5-6.4Q0-8.4 1.2-8Q2.2-7.6 2.6-5.8Q4.2-5.6 4.2-8.6Q4.4-9.8 6.6-8.8V-8.1L5.4-8Q5.4-4 2.4-3.6z',
      colour,
    );
    line(canvas, 'M-3.4-4L-4 0M-2.5-4L-2 0M1.2-4L.6 0M2-4L2.8 0M-3.6-4.2H2', colour, 0.7);
  });
}

export function desert(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(
    canvas,
    0,
    tone('#201747', '#7cc0ea'),
    tone('#8a3a5c', '#ffe9bd'),
    tone('#f08a3c', '#ffc884'),
    tone('#f08a3c', '#ffc884'),
  );
  stars(canvas, 26);
  glow(canvas, width - 18, 52, 60, '#ffb347');
  orb(canvas, width - 18, 50, 9, tone('#ffcf7a', '#fffbe0'));
  for (const [x, y, length] of [
    [4, 24, 22],
    [12, 28, 18],
    [width - 34, 34, 26],
    [width - 22, 39, 20],
  ])
    line(canvas, `M${x} ${y}h${length}`, tone('#f2906055', '#ffffffa0'), 1.3);
  hills(canvas, 55, 9, 44, 5, tone('#a04a48', '#efb56e'), tone('#6b2f45', '#dd9550'));
  const wall = tone('#4a2140', '#b26f3c');
  fill(canvas, 'M2 66L3 50h1.5v1.2H6V50h1.5v1.2H9V50h1.5v1.2H12V50h1.5L14.2 59H27l1 7z', wall);
  fill(canvas, 'M7 58v-2.500a1.2 1.2 0 0 1 2.4 0V58z', tone('#ffbe63', '#6b3a20'));
  hills(canvas, 65, 12, 62, 8, tone('#c2673f', '#f9cf88'), tone('#5c2a40', '#d98c48'));
  line(
    canvas,
    `M${width * 0.62} 72Q${width * 0.3} 78 ${width * 0.55} 83T${width * 0.4} 102`,
    tone('#ffb86a70', '#8fd6e6'),
    2,
  );
  hills(canvas, 84, 9, 80, 14, tone('#7c3a3c', '#eeb268'), tone('#2f1733', '#c47a3c'));
  for (const step of [0, 1, 2])
    camel(canvas, width - 24 + step * 8.5, 93 - step * 0.5, tone('#1e0f26', '#6b3a20'));
  scatter(18, 4, (x, y) =>
    line(canvas, `M${x * width} ${91 + y * 8}q3-1 7 0`, tone('#ffffff14', '#ffffff40'), 0.25),
  );
}
