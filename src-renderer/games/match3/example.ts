import { SIGNS } from '../../../src-core/games/match3/level.ts';
import type { Power } from '../../../src-core/games/match3/tiles.ts';
import { type Area, CellGrid } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';
import { drawTile, iceSprite } from './tile-art.ts';

const POWER_SIGNS: Partial<Record<string, Power>> = {
  '-': 'row',
  '|': 'column',
  '*': 'bomb',
  '@': 'rainbow',
};

/**
 * Draws rows parted by `/`. A digit is a gem, and a sign after it gives it a power, or a level's ice or vine. A level's
 * other signs stand alone; `.` is a gap; the rest is text.
 */
export const example = (text: string) => (pen: Pen, area: Area) => {
  const rows = text.split('/').map((row) => row.split(' '));
  const grid = new CellGrid(
    area,
    { columns: rows[0].length, rows: rows.length },
    { margin: 0.2, largest: 0.42 },
  );
  const size = grid.cellWidth;
  rows.flat().forEach(([sign, second], cell) => {
    const [kind, centre] = [Number(sign) || 0, grid.centre(cell)];
    const { thing, ice } = SIGNS[kind ? second : sign] ?? {};
    if (ice) pen.sprite(iceSprite(ice, size), centre);
    if (kind || thing) drawTile(pen, { id: cell, kind, thing, power: POWER_SIGNS[second] }, centre, size);
    else if (sign !== '.') pen.text(sign, centre, { size: size * 0.6, colour: look.palette.highlight });
  });
};
