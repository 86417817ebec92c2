import {
  at,
  type Canvas,
  cloud,
  fill,
  glow,
  hall,
  hills,
  lantern,
  line,
  orb,
  oval,
  scatter,
  stars,
  wash,
} from './strokes.ts';

function firework(canvas: Canvas, x: number, y: number, radius: number, colour: string): void {
  glow(canvas, x, y, radius * 1.6, colour, '44');
  for (let ray = 0; ray < 18; ray++) {
    const reach = ray % 2 ? 0.72 : 1;
    const spark = () => {
      line(canvas, `M.3 0H${reach * 0.85}`, `${colour}b0`, 0.025);
      oval(canvas, reach, 0, 0.04, 0.04, colour);
    };
    at(canvas, x, y, radius, spark, (ray * Math.PI) / 9);
  }
}

export function fair(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#1e0f38', '#f7b0a0'), tone('#5c1a48', '#ffe2bd'), tone('#b8433c', '#ffd08a'));
  stars(canvas, 50);
  firework(canvas, 10, 38, 9, tone('#ffd76a', '#ffffff'));
  firework(canvas, width - 11, 34, 11, tone('#ff8ac0', '#ffffff'));
  firework(canvas, width * 0.55, 40, 13, tone('#7ae0ff', '#fff6d8'));
  for (let x = 4; x < width + 10; x += 13)
    hall(canvas, x, 84, 0.8, 1 + (Math.round(x) % 3), [
      tone('#54203f', '#eba584'),
      tone('#3c1535', '#cf8570'),
      tone('#e8904f', '#ffe2bd'),
    ]);
  wash(canvas, 84, tone('#4a1a38', '#d98f70'), tone('#1c0b24', '#a85a4c'));
  const near = [tone('#7a2030', '#c8382f'), tone('#1e0c28', '#47405f'), '#ffd27a'];
  hall(canvas, 6, 96, 1.5, 3, near);
  hall(canvas, width - 6, 96, 1.5, 3, near);
  scatter(Math.round(width / 5), 6, (x, y, size) =>
    glow(canvas, x * width, 86 + y * 13, 1 + size * 1.5, '#ffc866', 'aa'),
  );
  for (const from of [0, width / 2]) {
    line(canvas, `M${from} 1q${width / 4} 12 ${width / 2} 0`, tone('#d99a4a', '#8a3a2c'), 0.22);
    for (const t of [0.1, 0.3, 0.5, 0.7, 0.9])
      lantern(
        canvas,
        from + (t * width) / 2,
        1 + 24 * t * (1 - t),
        t === 0.3 || t === 0.7 ? 0.65 : 0.9,
        t === 0.3 || t === 0.7 ? '#f79a2e' : undefined,
      );
  }
}

export function moon(canvas: Canvas): void {
  const { width, tone } = canvas;
  wash(canvas, 0, tone('#0f0c35', '#a9a4f0'), tone('#33277a', '#e2d8fb'), tone('#6a52b0', '#ffe9f2'));
  glow(canvas, 10, 30, 50, '#d070e0', '40');
  stars(canvas, 100);
  const x = width - 20;
  orb(canvas, x, 32, 22, tone('#f6e9c0', '#fffaf0'));
  scatter(9, 2, (across, down, size) =>
    oval(canvas, x - 13 + across * 26, 19 + down * 24, 1 + size * 3, 1 + size * 3, '#c9b27a2e'),
  );
  const palace = [tone('#5a48a8', '#f7f2ff'), tone('#2a2070', '#7a68c8'), tone('#ffe9a8', '#e8b84a')];
  hall(canvas, x - 11, 55, 0.8, 1, palace);
  hall(canvas, x + 12, 55, 0.8, 2, palace);
  hall(canvas, x, 55, 1.15, 3, palace);
  const [white, curl] = [tone('#8672cc', '#ffffff'), tone('#c9b8f5', '#c4b5ee')];
  for (const [across, y, scale] of [
    [x - 13, 58, -1.3],
    [x + 9, 59, 1.5],
    [12, 22, 1],
    [6, 52, -0.8],
  ])
    cloud(canvas, across, y, scale, white, curl);
  hills(canvas, 76, 7, 15, 5, tone('#6a56b5', '#f7f0ff'), tone('#3d2f88', '#d2c4f5'));
  hills(canvas, 87, 7, 20, 9, tone('#54429f', '#ffffff'), tone('#241a60', '#bfaeee'));
  at(canvas, 9, 89, 1, () => {
    const fur = tone('#f1ecff', '#ffffff');
    glow(canvas, 0, -4, 12, tone('#ffffff', '#7a68c8'), '55');
    for (const [across, down, wide, high] of [
      [0, -2.6, 4, 3],
      [3.4, -5.6, 2.3, 2],
      [-4.2, -2, 1.1, 1.1],
    ])
      oval(canvas, across, down, wide, high, fur);
    fill(canvas, 'M2.4-7Q-1-12 .4-13Q3-12 3.4-7zM3.4-7Q2.4-13 4-13.4Q5.6-11 4.4-7z', fur);
    oval(canvas, 4.2, -5.9, 0.35, 0.35, '#e0486a');
  });
}
