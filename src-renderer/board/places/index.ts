import type { Place } from '../../theme.ts';
import type { Area } from '../geometry.ts';
import type { Brush } from '../sprites.ts';
import { fair, moon } from './festivals.ts';
import { desert, peaks } from './highlands.ts';
import { bamboo, pond, river } from './lowlands.ts';
import type { Canvas } from './strokes.ts';

const SCENES: Record<Place, (canvas: Canvas) => void> = { river, bamboo, pond, peaks, desert, fair, moon };

export function paintPlace(brush: Brush, place: Place, { width, height }: Area, night: boolean): void {
  brush.scale(height / 100, height / 100);
  SCENES[place]({
    brush,
    width: (100 * width) / height,
    night,
    tone: (dark, light) => (night ? dark : light),
  });
}
