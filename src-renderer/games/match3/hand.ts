import { isLoose, type Pair } from '../../../src-core/games/match3/tiles.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { distance, type Point } from '../../board/geometry.ts';
import { look } from '../../theme.ts';
import type { BoardPicture } from './picture.ts';
import type { Piece } from './piece.ts';

/** In cells: how far a drag goes before it is a swap, and how far apart two tiles may be to look like neighbours. */
const REACH = { drag: 0.35, neighbour: 1.25 };
/** How much of the way a refused swap goes before it slides back, from a tile that gives way and from one that does not. */
const RECOIL = { loose: 0.8, fixed: 0.2 };
const FLASH_MS = 160;

/** Turns presses and drags on the picture into swaps. It holds pieces, not cells, so it keeps hold as they fall. */
export class Hand {
  private held?: Piece;
  private grip?: { piece: Piece; from: Point };
  private readonly picture: BoardPicture;
  private readonly swap: (pair: Pair) => boolean;

  /** `swap` asks the rules, and says whether they agreed. */
  constructor(picture: BoardPicture, swap: (pair: Pair) => boolean) {
    this.picture = picture;
    this.swap = swap;
  }

  get chosen(): Piece | undefined {
    return this.ifThere(this.held);
  }

  /** Chooses the tile at a point, lets it go, or swaps the chosen one with it. A drag may follow. */
  press(point: Point): void {
    const { chosen } = this;
    const piece = this.picture.pieceAt(point);
    this.letGo();
    if (!piece) return;
    this.picture.flash(piece, FLASH_MS);
    if (chosen && chosen !== piece && this.offer(chosen, piece)) return;
    if (!isLoose(piece.tile)) return playSound(SOUNDS.refuse);
    this.grip = { piece, from: point };
    this.held = piece === chosen ? undefined : piece;
    playSound(this.held ? SOUNDS.choose : SOUNDS.letGo);
  }

  drag(point: Point): void {
    const piece = this.ifThere(this.grip?.piece);
    if (!this.grip || !piece) return;
    const size = this.picture.grid.cellWidth;
    const [dx, dy] = [point.x - this.grip.from.x, point.y - this.grip.from.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < size * REACH.drag) return;
    const { x, y } = this.picture.centreOf(piece);
    const beside =
      Math.abs(dx) > Math.abs(dy) ? { x: x + Math.sign(dx) * size, y } : { x, y: y + Math.sign(dy) * size };
    this.letGo();
    const other = this.picture.pieceAt(beside);
    if (other) this.offer(piece, other);
  }

  /** Swaps the chosen tile, if there is one, with the tile at a point. */
  push(point: Point): void {
    const { chosen } = this;
    const other = this.picture.pieceAt(point);
    if (chosen && other && other !== chosen && this.offer(chosen, other)) this.letGo();
  }

  release(): void {
    this.grip = undefined;
  }

  letGo(): void {
    this.held = undefined;
    this.release();
  }

  private ifThere(piece: Piece | undefined): Piece | undefined {
    const { pieces, timeline } = this.picture;
    return piece?.isThere(timeline.time) && pieces.get(piece.tile.id) === piece ? piece : undefined;
  }

  /** Whether that was a swap, made or refused. Two tiles that are apart, now and at rest, are not one. */
  private offer(piece: Piece, other: Piece): boolean {
    if (this.swap([piece.tile.id, other.tile.id])) return true;
    const { picture } = this;
    const [from, to] = [picture.centreOf(piece), picture.centreOf(other)];
    if (distance(from, to) > picture.grid.cellWidth * REACH.neighbour) return false;
    const share = RECOIL[isLoose(other.tile) ? 'loose' : 'fixed'];
    const by = { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
    piece.bounceOff(by, picture.timeline.time);
    if (isLoose(other.tile)) other.bounceOff({ x: -by.x, y: -by.y }, picture.timeline.time);
    picture.animate();
    if (look.reducedMotion) this.crossOut({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    playSound(SOUNDS.refuse);
    return true;
  }

  /** Stands in for the slide back when nothing may slide. */
  private crossOut(point: Point): void {
    const { effects, grid } = this.picture;
    effects.float('×', point, grid.cellWidth * 0.7, look.palette.danger);
  }
}
