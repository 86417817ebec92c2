import { phrase } from '../../../src-core/text.ts';
import { fillDisc, fillRounded } from '../../board/art.ts';
import { paintText } from '../../board/pen.ts';
import type { Brush } from '../../board/sprites.ts';
import type { Face } from './faces.ts';

// Each face is drawn in a square from -50 to 50.

const INKS = { r: '#cf2b2b', g: '#167a45', b: '#1c3f94' };
const SCRIPT = "KaiTi, STKaiti, 'Noto Serif CJK SC', serif";
const NUMERALS = '一二三四伍六七八九';

/** Pips, row by row: a letter for each one's ink, and a dot for a gap. */
const DOTS = [
  'r',
  'g b',
  'b.. .r. ..g',
  'bg gb',
  'b.g .r. g.b',
  'gg rr rr',
  'ggg r.r r.r',
  'bb bb bb bb',
  'bbb rrr ggg',
];
const BAMBOOS = [
  'g',
  'g b',
  '.r. g.g',
  'gb bg',
  'g.b .r. b.g',
  'ggg bbb',
  '.r. ggg bbb',
  'gggg bbbb',
  'grb grb grb',
];

function inkOf(letter: string): string {
  return letter === 'r' || letter === 'g' ? INKS[letter] : INKS.b;
}

function write(brush: Brush, character: string, y: number, size: number, colour: string): void {
  const font = `700 ${size}px ${SCRIPT}`;
  Object.assign(brush, {
    font,
    textAlign: 'center',
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: size / 45,
  });
  brush.fillText(character, 0, y + size * 0.37);
  brush.strokeText(character, 0, y + size * 0.37);
}

function dot(brush: Brush, colour: string, width: number, height: number): void {
  const radius = Math.min(width, height) * 0.46;
  const disc = (share: number, fill: string) => fillDisc(brush, { x: 0, y: 0, radius: radius * share }, fill);
  disc(1, colour);
  disc(0.62, '#fffdf4');
  disc(0.4, colour);
}

function bamboo(brush: Brush, colour: string, room: number, height: number): void {
  const [width, length] = [Math.min(room * 0.5, height * 0.24 + 4), height * 0.88];
  fillRounded(brush, { x: -width / 2, y: -length / 2, width, height: length }, width / 3, colour);
  for (const y of [-length / 2, -width / 5, length / 2 - width / 2.5]) {
    fillRounded(brush, { x: -width * 0.72, y, width: width * 1.44, height: width / 2.5 }, width / 5, colour);
  }
}

const pips = (pattern: string, pip: typeof dot) => (brush: Brush) => {
  const rows = pattern.split(' ');
  const height = 108 / rows.length;
  rows.forEach((row, down) => {
    const width = (row.length === 2 ? 86 : 100) / row.length;
    row.split('').forEach((letter, across) => {
      if (letter === '.') return;
      brush.save();
      brush.translate((across - (row.length - 1) / 2) * width, (down - (rows.length - 1) / 2) * height);
      pip(brush, inkOf(letter), width, height);
      brush.restore();
    });
  });
};

function face(zh: string, en: string, draw: (brush: Brush) => void, drawSmall = draw): Face {
  return {
    key: en,
    name: phrase(zh, en),
    paint(brush, { x, y }, size, small) {
      brush.translate(x, y);
      brush.scale(size / 100, size / 100);
      (small ? drawSmall : draw)(brush);
    },
  };
}

/** Pips cannot be counted on a small tile, which shows its number on the suit's own shape and colour. */
const suit = (
  zh: string,
  en: string,
  [ink, width, radius]: readonly [string, number, number],
  draw: (index: number) => (brush: Brush) => void,
) =>
  Array.from({ length: 9 }, (_, index) =>
    face('一二三四五六七八九'[index] + zh, `${en} ${index + 1}`, draw(index), (brush) => {
      const solid = ink !== INKS.r;
      if (solid) fillRounded(brush, { x: -width / 2, y: -58, width, height: 116 }, radius, ink);
      paintText(
        brush,
        solid ? String(index + 1) : '一二三四五六七八九'[index],
        { x: 0, y: 0 },
        { size: solid ? 100 : 108, colour: solid ? '#fff' : ink },
      );
    }),
  );

const honour = (zh: string, en: string, character: string, ink: string) =>
  face(zh, en, (brush) => write(brush, character, 0, 94, ink));

/** White on a seal of its own colour, which sets these apart from the winds. */
const seal = (character: string, en: string, colour: string, radius: number) =>
  face(character, en, (brush) => {
    fillRounded(brush, { x: -48, y: -48, width: 96, height: 96 }, radius, colour);
    write(brush, character, 0, 68, '#fffdf4');
  });

export const MAHJONG: readonly Face[] = [
  ...suit('万', 'Character', [INKS.r, 0, 0], (index) => (brush) => {
    write(brush, NUMERALS[index], -27, 60, INKS.b);
    write(brush, '萬', 30, 54, INKS.r);
  }),
  ...suit('筒', 'Dot', [INKS.b, 116, 58], (index) => pips(DOTS[index], dot)),
  ...suit('条', 'Bamboo', [INKS.g, 84, 8], (index) => pips(BAMBOOS[index], bamboo)),
  honour('东风', 'East wind', '東', '#1a1f33'),
  honour('南风', 'South wind', '南', '#1a1f33'),
  honour('西风', 'West wind', '西', '#1a1f33'),
  honour('北风', 'North wind', '北', '#1a1f33'),
  honour('红中', 'Red dragon', '中', INKS.r),
  honour('发财', 'Green dragon', '發', INKS.g),
  face('白板', 'White dragon', (brush) => {
    fillRounded(brush, { x: -40, y: -50, width: 80, height: 100 }, 8, INKS.b);
    fillRounded(brush, { x: -28, y: -38, width: 56, height: 76 }, 12, '#fffdf4');
  }),
  seal('春', 'Spring', '#2f9e55', 48),
  seal('夏', 'Summer', '#d63b2f', 12),
  seal('秋', 'Autumn', '#d98200', 48),
  seal('冬', 'Winter', '#2a6fd0', 12),
  seal('梅', 'Plum', '#d4468c', 30),
  seal('兰', 'Orchid', '#6d45b8', 48),
];
