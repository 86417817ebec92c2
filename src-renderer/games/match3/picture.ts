import { BOARD, type Pair, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, rowOf } from '../../../src-core/grid.ts';
import { Animation } from '../../board/animation.ts';
import { drawWell, fillRounded, strokeRounded } from '../../board/art.ts';
import { Effects } from '../../board/effects.ts';
import {
  type Area,
  boxAround,
  CellGrid,
  contains,
  distance,
  grow,
  type Point,
} from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';
import { Piece } from './piece.ts';
import { cellSprite, drawTile } from './tile-art.ts';
import { Timeline } from './timeline.ts';

const SHAKE_MS = 380;
const PLATE = { x: -0.96, y: -0.96, width: 1.92, height: 1.92 };

const gridFor = (area: Area) => new CellGrid(area, BOARD, { margin: 0.35 });

/** What is marked on the board. */
interface Markers {
  readonly chosen?: Piece;
  readonly hoveredCell?: number;
  readonly hint: Pair | null;
}

/** The board as it is drawn, a little behind the rules. */
export class BoardPicture {
  grid: CellGrid;
  readonly timeline = new Timeline();
  readonly effects = new Effects();
  /** By tile id. Those that the rules have cleared stay until they have been seen to go. */
  readonly pieces = new Map<number, Piece>();
  private readonly quake = new Animation(SHAKE_MS);
  private quakePixels = 0;

  constructor(area: Area, tiles: Tiles) {
    this.grid = gridFor(area);
    tiles.forEach((tile, cell) => this.add(new Piece(tile, this.grid.centre(cell))));
  }

  /** A cascade plays on, at the new size. */
  resize(area: Area): void {
    const [before, grid] = [this.grid, gridFor(area)];
    const along = (offset: number) => Math.round((64 * offset) / before.cellWidth) / 64 - 0.5;
    for (const piece of this.pieces.values())
      piece.project(({ x, y }) => grid.at(along(y - before.y), along(x - before.x)));
    this.grid = grid;
    this.effects.clear();
  }

  add(piece: Piece): Piece {
    this.pieces.set(piece.tile.id, piece);
    return piece;
  }

  centreOf(piece: Piece): Point {
    return piece.centre(this.timeline.time);
  }

  /** The piece that the last frame showed at a point, moving or not. */
  pieceAt(point: Point): Piece | undefined {
    const { grid, timeline } = this;
    if (!contains(grid, point)) return undefined;
    const away = (piece: Piece) => distance(this.centreOf(piece), point);
    return [...this.pieces.values()]
      .filter((piece) => piece.isThere(timeline.time) && contains(grid.around(this.centreOf(piece)), point))
      .toSorted((a, b) => away(a) - away(b))
      .at(0);
  }

  /** Call when pieces have been given something to do. */
  animate(): void {
    for (const piece of this.pieces.values()) this.timeline.runUntil(piece.stillAt);
  }

  /** Rattles the tiles by a share of a cell. */
  shake(strength: number): void {
    this.quakePixels = strength * this.grid.cellWidth;
    this.quake.start();
  }

  draw(pen: Pen, markers: Markers): void {
    const { timeline, pieces } = this;
    timeline.tick(pen.now);
    if (timeline.busy) pen.animate();
    for (const [id, piece] of pieces)
      if (timeline.time >= piece.vanishesAt && !piece.pose(timeline.time)) pieces.delete(id);
    this.drawGround(pen, markers.hoveredCell);
    const hinted = this.drawHint(pen, markers.hint);
    pen.within(grow(this.grid, this.rim), () => this.drawPieces(pen, markers.chosen, hinted));
    this.effects.draw(pen);
  }

  private get rim(): number {
    return Math.round(this.grid.cellWidth * 0.12);
  }

  private plate(name: string, fill: string, outline?: string) {
    return cellSprite(`plate ${name}`, this.grid.cellWidth, 1, (brush) => {
      fillRounded(brush, PLATE, 0.3, fill);
      if (outline) strokeRounded(brush, grow(PLATE, -0.02), 0.3, outline, 0.1);
    });
  }

  private drawGround(pen: Pen, hoveredCell?: number): void {
    const { grid } = this;
    const { raised, hover } = look.palette;
    drawWell(pen, grow(grid, this.rim), grid.cellWidth * 0.26);
    const square = this.plate('square', `${raised}99`);
    for (let cell = 0; cell < grid.rows * grid.columns; cell++) {
      if (cell === hoveredCell) pen.sprite(this.plate('hovered', hover), grid.centre(cell));
      else if ((rowOf(grid, cell) + columnOf(grid, cell)) % 2 === 0) pen.sprite(square, grid.centre(cell));
    }
  }

  /** A frame around the hint's tiles, once both have landed. Returns the pieces that it holds. */
  private drawHint(pen: Pen, hint: Pair | null): Piece[] {
    const hinted = (hint ?? []).flatMap((id) => this.pieces.get(id) ?? []);
    if (hinted.length < 2 || hinted.some((piece) => piece.restsAt > this.timeline.time)) return [];
    const size = this.grid.cellWidth;
    const box = boxAround(
      hinted.map(({ home }) => home),
      size * 0.48,
    );
    const { info } = look.palette;
    pen.shape(grow(box, size * 0.04), `hint ${info}`, (brush) => {
      fillRounded(brush, box, size * 0.3, `${info}40`);
      strokeRounded(brush, box, size * 0.3, info, size * 0.05);
    });
    pen.idle();
    return hinted;
  }

  private drawPieces(pen: Pen, chosen: Piece | undefined, hinted: readonly Piece[]): void {
    const size = this.grid.cellWidth;
    const { time } = this.timeline;
    const fading = 1 - this.quake.progress(pen);
    const rattle = (rate: number) => this.quakePixels * fading * Math.sin(pen.now * rate);
    const sway = look.reducedMotion ? 0 : 0.09 * Math.sin(pen.now / 190) ** 2;

    const drawPiece = (piece: Piece) => {
      let { x, y } = piece.centre(time);
      const pose = piece.pose(time);
      if (!pose) return;
      const partner = hinted.includes(piece) && hinted.find((other) => other !== piece);
      if (partner) [x, y] = [x + (partner.home.x - x) * sway, y + (partner.home.y - y) * sway];
      // A tile that is squashed on landing keeps its foot on the ground.
      const sunk = (1 - (pose.stretch ?? 1)) * size * 0.4;
      const centre = { x: x + rattle(0.075), y: y + rattle(0.058) + sunk };
      if (piece !== chosen) return drawTile(pen, piece.tile, centre, size, pose);
      const { hover, highlight } = look.palette;
      pen.sprite(this.plate('chosen', hover, highlight), { x, y });
      drawTile(pen, piece.tile, { ...centre, y: centre.y - size * 0.04 }, size, { lit: true, scale: 1.06 });
    };
    for (const piece of this.pieces.values()) if (piece !== chosen) drawPiece(piece);
    if (chosen) drawPiece(chosen);
  }
}
