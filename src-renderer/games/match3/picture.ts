import { type Board, isLoose, type Pair } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, rowOf, type Size } from '../../../src-core/grid.ts';
import { Animation } from '../../board/animation.ts';
import { fillRounded, paintGlow, strokeRounded } from '../../board/art.ts';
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
import { type Ground, RIM } from './ground.ts';
import { Piece } from './piece.ts';
import { cellSprite, drawTile, iceSprite } from './tile-art.ts';
import { Timeline } from './timeline.ts';

const SHAKE_MS = 380;
/** The ground is deep in both themes, so what marks it is light in both. */
const [HOVER, HINT] = ['#ffffff38', '#5fdcff'];
/** A blocker is drawn smaller on ice, which it would hide. */
const ON_ICE = 0.82;
const PLATE = { x: -0.96, y: -0.96, width: 1.92, height: 1.92 };

const gridFor = (area: Area, size: Size) => new CellGrid(area, size, { margin: 0.35 });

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
  /** The layers under each cell. */
  ice: number[];
  private readonly quake = new Animation(SHAKE_MS);
  private quakePixels = 0;
  readonly ground: Ground;

  constructor(area: Area, board: Board, ground: Ground) {
    this.ground = ground;
    this.grid = gridFor(area, board);
    this.ice = [...board.ice];
    board.tiles.forEach((tile, cell) => tile.id && this.add(new Piece(tile, this.grid.centre(cell))));
  }

  /** A cascade plays on, at the new size. */
  resize(area: Area): void {
    const [before, grid] = [this.grid, gridFor(area, this.grid)];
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

  piece(id: number): Piece {
    const piece = this.pieces.get(id);
    if (!piece) throw new Error(`Tile ${id} is not in the picture`);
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

  flash(piece: Piece, ms: number): void {
    this.effects.add(ms, (pen, t) => {
      const glow = cellSprite('flash', this.grid.cellWidth, 1, (brush) =>
        paintGlow(brush, 1, '#ffffffb3', '#ffffff66', '#ffffff00'),
      );
      pen.sprite(glow, this.centreOf(piece), { alpha: 1 - t });
    });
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
    pen.within(grow(this.grid, Math.round(this.grid.cellWidth * RIM)), () =>
      this.drawPieces(pen, markers.chosen, hinted),
    );
    this.effects.draw(pen);
  }

  private hidesIce({ tile, home }: Piece): boolean {
    return tile.kind === 0 && !isLoose(tile) && this.ice[this.grid.cellAt(home) ?? 0] > 0;
  }

  private plate(name: string, fill: string, outline?: string) {
    return cellSprite(`plate ${name}`, this.grid.cellWidth, 1, (brush) => {
      fillRounded(brush, PLATE, 0.3, fill);
      if (outline) strokeRounded(brush, grow(PLATE, -0.02), 0.3, outline, 0.1);
    });
  }

  private drawGround(pen: Pen, hovered?: number): void {
    const { grid, ground } = this;
    ground.draw(pen, grid);
    this.ice.forEach(
      (layers, cell) => layers && pen.sprite(iceSprite(layers, grid.cellWidth), grid.centre(cell)),
    );
    if (hovered !== undefined && ground.has(rowOf(grid, hovered), columnOf(grid, hovered)))
      pen.sprite(this.plate('hovered', HOVER), grid.centre(hovered));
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
    pen.shape(grow(box, size * 0.04), 'hint', (brush) => {
      fillRounded(brush, box, size * 0.3, `${HINT}40`);
      strokeRounded(brush, box, size * 0.3, HINT, size * 0.05);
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
      const alpha =
        (pose.alpha ?? 1) * (piece.isDropping(time) ? this.ground.coverAt(this.grid, { x, y }) : 1);
      const scale = (pose.scale ?? 1) * (this.hidesIce(piece) ? ON_ICE : 1);
      if (piece !== chosen) return drawTile(pen, piece.tile, centre, size, { ...pose, alpha, scale });
      pen.sprite(this.plate('chosen', HOVER, look.palette.accent), { x, y });
      drawTile(pen, piece.tile, { ...centre, y: centre.y - size * 0.04 }, size, { lit: true, scale: 1.06 });
    };
    for (const piece of this.pieces.values()) if (piece !== chosen) drawPiece(piece);
    if (chosen) drawPiece(chosen);
  }
}
