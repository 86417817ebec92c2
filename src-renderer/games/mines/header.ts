import PICTURES from '../../../assets/pictures/mines.pictures';
import { minesLeft } from '../../../src-core/games/mines/rules.ts';
import type { State } from '../../../src-core/games/mines/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { drawWell, fillRounded, paintSlab } from '../../board/art.ts';
import { type Box, boxAround, grow, middleOf, type Point } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { sprite } from '../../board/sprites.ts';
import { look } from '../../theme.ts';
import type { Picture } from '../../ui/picture.ts';

function moodOf({ phase, waiting }: State, anxious: boolean): string {
  if (phase === 'won') return 'smiling-face-with-sunglasses';
  if (phase === 'lost') return 'knocked-out-face';
  if (waiting.length > 0) return 'thinking-face';
  return anxious ? 'face-with-open-mouth' : 'slightly-smiling-face';
}

/** In seconds, as players compare it, with hundredths once it has stopped. It rounds down, as the result does. */
const secondsOf = ({ phase }: State, elapsed: number) =>
  isLive(phase) || elapsed >= 1_000_000
    ? `${Math.floor(elapsed / 1000)}`
    : (Math.floor(elapsed / 10) / 100).toFixed(2);

/** Above the field: the mine counter, the face, and the time. */
export class Header {
  readonly button: Box;
  private readonly centre: Point;
  private readonly side: number;

  /** `side` is the face button's. */
  constructor(centre: Point, side: number) {
    this.centre = centre;
    this.side = side;
    this.button = boxAround([centre], side / 2);
  }

  draw(
    pen: Pen,
    state: State,
    elapsed: number,
    { anxious, pressed }: { anxious: boolean; pressed: boolean },
  ): void {
    const { side, centre } = this;
    const { ivory, ivoryShade, ivoryEdge, text, danger } = look.palette;
    const mood = moodOf(state, anxious);
    const face = sprite(`face ${mood} ${pressed}`, side * 1.3, side * 1.3, (brush) => {
      const box = { x: side * 0.15, y: side * 0.15, width: side, height: side };
      const colours = { top: pressed ? ivoryShade : ivory, bottom: ivoryShade, edge: ivoryEdge };
      const top = paintSlab(brush, grow(box, pressed ? -side * 0.05 : 0), colours);
      paintPicture(brush, PICTURES[mood], middleOf(top), top.width * 0.8);
    });
    pen.sprite(face, centre);

    const left = minesLeft(state);
    this.drawGauge(pen, -1, PICTURES.bomb, `${left}`.replace('-', '−'), left < 0 ? danger : text);
    this.drawGauge(pen, 1, PICTURES.stopwatch, secondsOf(state, elapsed), text);
  }

  private drawGauge(pen: Pen, direction: -1 | 1, icon: Picture, reading: string, colour: string): void {
    const { side, centre } = this;
    const [width, height] = [side * 2.7, side * 0.84];
    const x = centre.x + direction * side * 2.1 - width / 2;
    drawWell(pen, { x, y: centre.y - height / 2, width, height }, side * 0.2);
    const size = Math.round(side * 0.64);
    const badge = sprite(`gauge ${icon.name.en}`, size, size, (brush) => {
      const box = { x: 0, y: 0, width: size, height: size };
      fillRounded(brush, box, size * 0.2, look.palette.ivory);
      paintPicture(brush, icon, middleOf(box), size * 0.84);
    });
    pen.sprite(badge, { x: x + height / 2, y: centre.y });
    pen.text(reading, { x: x + side * 1.72, y: centre.y }, { size: Math.round(side * 0.5), colour });
  }
}
