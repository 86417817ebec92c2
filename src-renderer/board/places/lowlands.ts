import {
  at,
  type Canvas,
  cloud,
  fade,
  fill,
  glow,
  hall,
  hills,
  line,
  orb,
  oval,
  scatter,
  stars,
  wash,
} from './strokes.ts';

function ripples(canvas: Canvas, from: number, colour: string): void {
  scatter(Math.round(canvas.width / 3), 3, (x, y, length) =>
    line(
      canvas,
      `M${x * canvas.width} ${from + 1 + y * (99 - from)}h${2 + length * 4 + y * 5}`,
      colour,
      0.15 + y * 0.2,
    ),
  );
}

export function river(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#0b1c48', '#6ea8ee'), tone('#1d468f', '#b5d8fb'), tone('#4573b8', '#fdf0d8'));
  stars(canvas, 60);
  orb(canvas, width - 13, 17, 5.5, tone('#fdf3cf', '#fffbe8'));
  cloud(canvas, width - 17, 23, 0.9, tone('#4a70b8', '#ffffff'), tone('#8fb0ea', '#a9c9f2'));
  cloud(canvas, 11, 16, -0.8, tone('#2b4c90', '#ffffff'), tone('#5c80c6', '#a9c9f2'));
  hills(canvas, 44, 24, 19, 4, tone('#27498d', '#86aede'), tone('#3a65ab', '#cfe2f5'));
  hills(canvas, 58, 20, 24, 9, tone('#15306b', '#4f8fb8'), tone('#28508f', '#a5cfe0'));
  wash(canvas, 80, tone('#244c92', '#a3d0f0'), tone('#0b1d47', '#4d8fd0'));
  ripples(canvas, 80, tone('#9cc0ff38', '#ffffff80'));
  const shore = tone('#0a1a40', '#2f6f78');
  fill(canvas, 'M0 74Q10 70 17 78T32 86Q14 90 0 88z', shore);
  hall(canvas, 8, 74.5, 0.85, 4, [
    tone('#12285a', '#f4ead2'),
    tone('#081535', '#35507e'),
    tone('#ffd27a', '#b8483c'),
  ]);
  at(canvas, width - 13, 88, 1, () => {
    fill(canvas, 'M-7-1.4Q0 .4 7-1.8Q5 1.6 0 1.5T-7-1.4z', tone('#081535', '#5a3d2b'));
    fill(canvas, 'M.4-1V-13Q6-8 5-2zM-.4-1.4V-10Q-4.4-6-4.4-2z', tone('#9db6e4', '#fff8e6'));
  });
}

function stalk(canvas: Canvas, x: number, girth: number, lean: number, colour: string, light: string): void {
  const draw = () => {
    for (let y = 0, joint = 0; y < 115; y += 13, joint++) {
      fill(
        canvas,
        `M${-girth} ${-y}Q${-girth * 0.7} ${-y - 6} ${-girth} ${-y - 12.5}H${girth}Q${girth * 0.7} ${-y - 6} ${girth} ${-y}z`,
        colour,
      );
      line(canvas, `M${-girth * 0.4} ${-y - 2}v-8.5M${-girth} ${-y - 12.7}H${girth}`, light, girth * 0.26);
      if (joint < 3 || (joint + Math.round(x)) % 2) continue;
      const side = (joint + Math.round(x / 2)) % 4 < 2 ? 1 : -1;
      for (const turn of [-0.45, 0.1, 0.65])
        at(
          canvas,
          side * girth,
          -y,
          side * (0.5 + girth * 0.4),
          () => fill(canvas, 'M0 0Q5-2.4 12 0Q5 1.4 0 0z', colour),
          side * turn,
        );
    }
  };
  at(canvas, x, 102 + (x % 7), 1, draw, lean);
}

export function bamboo(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#07262c', '#bfe8c0'), tone('#14524a', '#f3fad4'), tone('#2c7a5c', '#a6d89a'));
  glow(canvas, width * 0.6, 24, 60, tone('#9fe8c0', '#ffffff'), '55');
  hills(canvas, 50, 20, 30, 2, tone('#1b6353', '#a4d4a4'), tone('#2a7a60', '#dff2c8'));
  scatter(Math.round(width / 7), 5, (x, girth, lean) =>
    stalk(
      canvas,
      x * width,
      0.4 + girth * 0.4,
      (lean - 0.5) * 0.12,
      tone('#0e443e99', '#86c08a88'),
      '#ffffff10',
    ),
  );
  hills(canvas, 84, 8, 46, 6, tone('#14503f', '#7cc06e'), tone('#082a27', '#3f8f55'));
  const [green, light] = [tone('#1f7a52', '#3d9a55'), tone('#5cc487', '#a5e08a')];
  for (const [x, girth, lean] of [
    [2.5, 1.7, 0.02],
    [8, 1.2, 0.05],
    [width - 3, 1.8, -0.03],
    [width - 9, 1.1, -0.05],
  ])
    stalk(canvas, x, girth, lean, green, light);
  for (const x of [12, width - 16])
    at(canvas, x, 97, 1, () => fill(canvas, 'M-7 3Q-7-3-2-4T5-1T8 3z', tone('#27484c', '#8fa39c')));
  scatter(26, 8, (x, y, size) =>
    glow(canvas, x * width, 40 + y * 55, 0.8 + size * 1.2, tone('#e8ff8a', '#ffffff'), 'ee'),
  );
}

function lotus(canvas: Canvas, x: number, y: number, scale: number): void {
  line(canvas, `M${x} ${y}q1 ${5 * scale} 0 ${10 * scale}`, canvas.tone('#1f7a66', '#3f9f6a'), 0.5 * scale);
  const petal = () =>
    fill(canvas, 'M0 0Q-3.4-3.6 0-7.4Q3.4-3.6 0 0z', fade(canvas, -7.4, 0, '#f2679f', '#ffe6ef'));
  for (const turn of [-1.25, 1.25, -0.8, 0.8, -0.38, 0.38, 0]) at(canvas, x, y, scale, petal, turn);
}

export function pond(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#171848', '#9fd8ee'), tone('#4b3f8e', '#ffe9ee'), tone('#4b3f8e', '#ffe9ee'));
  stars(canvas, 40);
  orb(canvas, 15, 16, 6, '#fff4dc');
  hills(canvas, 33, 13, 34, 12, tone('#2f3478', '#8fc4cc'), tone('#48478f', '#d2ebe6'));
  wash(canvas, 48, tone('#35508f', '#b6ebe6'), tone('#0b2a48', '#3fa9b8'));
  at(canvas, width - 24, 50, 1, () =>
    fill(
      canvas,
      'M-20 0Q0-17 20 0H12a3 3 0 0 0-6 0H4.500a4.5 5.5 0 0 0-9 0H-6a3 3 0 0 0-6 0z',
      tone('#8f95c9', '#fbf7ee'),
    ),
  );
  ripples(canvas, 50, tone('#c9c4ff30', '#ffffff80'));
  scatter(Math.round(width / 4), 15, (across, down, turn) => {
    const [x, y, size] = [across * width, 60 + Math.sqrt(down) * 41, 2 + down * 6];
    oval(canvas, x, y + size * 0.07, size, size * 0.36, tone('#0a3040', '#26806e'));
    oval(
      canvas,
      x,
      y,
      size,
      size * 0.34,
      turn < 0.5 ? tone('#1b6f62', '#4fb877') : tone('#24846a', '#74cc84'),
    );
    for (const vein of [-0.7, 0, 0.7])
      line(
        canvas,
        `M${x - vein * size} ${y - size * 0.2}L${x + vein * size} ${y + size * 0.2}`,
        '#ffffff26',
        0.15,
      );
  });
  for (const [x, y, scale] of [
    [6, 78, 1.1],
    [14, 90, 0.8],
    [width - 6, 72, 0.8],
    [width - 10, 87, 1.2],
  ])
    lotus(canvas, x, y, scale);
  for (let branch = 0; branch < 7; branch++) {
    const [x, length] = [width - 1 - branch * 2.6, 36 - branch * 3.6 + (branch % 2) * 5];
    line(canvas, `M${x} 0V${length}`, tone('#2a7d6a', '#58a85a'), 0.18);
    for (let y = 1; y < length; y += 2)
      at(
        canvas,
        x,
        y,
        1,
        () => oval(canvas, 0, 1.3, 0.38, 1.4, tone('#349478', '#72c468')),
        y % 4 > 2 ? 0.5 : -0.5,
      );
  }
}
