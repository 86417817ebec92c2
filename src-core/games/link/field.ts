import { filled, type Grid, type Size, STONE } from '../../grid.ts';
import { BESIDE, lowestBit, openLanes, reach, spotAt, spotColumn, spotRow } from './masks.ts';
import { type Pull, type Shift, SHIFTS, type Slide } from './shifts.ts';

/** A board that changes in place, for the rules, the dealer and the solver. Its tiles are distinct ids from 1. */
export class Field implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly rowMasks = new Int32Array(32);
  readonly columnMasks = new Int32Array(32);
  /** The tile on each spot, or 0. A stone is minus one more than its cell. */
  readonly tiles: Int16Array;
  /** The spot of each tile, or 0 once it is gone. */
  readonly spots: Int16Array;
  private readonly stones: number[] = [];
  /** The tiles that began in ice, and by tile whether each still is. */
  private readonly ice: readonly number[];
  private readonly frozen?: Uint8Array;
  private readonly slides: readonly Slide[];
  /** Lines that may hold a gap to close. A board from a file can start with gaps anywhere. */
  private looseRows: number;
  private looseColumns: number;

  constructor(board: Grid, shift: Shift = 'none', ice: readonly number[] = []) {
    const { columns, rows, cells } = board;
    this.columns = columns;
    this.rows = rows;
    this.tiles = new Int16Array(spotAt(rows + 2, 0));
    this.spots = new Int16Array(cells.length + 1);
    this.slides = SHIFTS[shift].slides;
    this.looseRows = ~(-1 << rows) << 1;
    this.looseColumns = ~(-1 << columns) << 1;
    for (let row = 1, cell = 0; row <= rows; row++) {
      for (let column = 1; column <= columns; column++, cell++) {
        if (cells[cell] === STONE) this.stones.push(cell);
        if (cells[cell]) this.occupy(cells[cell] === STONE ? -1 - cell : cells[cell], spotAt(row, column));
        if (cells[cell] > 0) this.spots[cells[cell]] = spotAt(row, column);
      }
    }
    this.ice = ice;
    if (ice.length > 0) this.frozen = new Uint8Array(this.spots.length);
    for (const tile of ice) this.frozen?.fill(1, tile, tile + 1);
  }

  /** Takes on the position of a field that was made from the same board. */
  copyFrom(other: Field): void {
    this.rowMasks.set(other.rowMasks);
    this.columnMasks.set(other.columnMasks);
    this.tiles.set(other.tiles);
    this.spots.set(other.spots);
    if (other.frozen) this.frozen?.set(other.frozen);
    this.looseRows = other.looseRows;
    this.looseColumns = other.looseColumns;
  }

  get isClear(): boolean {
    return !(this.hasStones ? this.spots : this.rowMasks).some(Boolean);
  }

  get hasStones(): boolean {
    return this.stones.length > 0;
  }

  isFrozen(tile: number): boolean {
    return this.frozen?.[tile] === 1;
  }

  has(tile: number): boolean {
    return this.spots[tile] > 0;
  }

  cellOf(tile: number): number {
    const spot = this.spots[tile];
    return (spotRow(spot) - 1) * this.columns + spotColumn(spot) - 1;
  }

  toGrid(): Grid {
    const cells = filled(this.columns * this.rows, 0);
    for (const cell of this.stones) cells[cell] = STONE;
    for (let tile = 1; tile < this.spots.length; tile++)
      if (this.spots[tile]) cells[this.cellOf(tile)] = tile;
    return { columns: this.columns, rows: this.rows, cells };
  }

  /** The columns by which a path can cross from one spot's row to the other's. */
  openColumns(a: number, b: number): number {
    const { rowMasks } = this;
    const lanes = reach(rowMasks[spotRow(a)], spotColumn(a)) & reach(rowMasks[spotRow(b)], spotColumn(b));
    return openLanes(rowMasks, lanes, spotRow(a), spotRow(b));
  }

  /** The rows by which a path can cross from one spot's column to the other's. */
  openRows(a: number, b: number): number {
    const { columnMasks } = this;
    const lanes =
      reach(columnMasks[spotColumn(a)], spotRow(a)) & reach(columnMasks[spotColumn(b)], spotRow(b));
    return openLanes(columnMasks, lanes, spotColumn(a), spotColumn(b));
  }

  joins(spotA: number, spotB: number): boolean {
    return this.openColumns(spotA, spotB) !== 0 || this.openRows(spotA, spotB) !== 0;
  }

  /** Whether a path joins two tiles that are on the board, whatever their kinds. */
  links(a: number, b: number): boolean {
    return this.joins(this.spots[a], this.spots[b]);
  }

  /** Takes a pair away and lets the other tiles slide. Ice beside the pair melts, and so does any that is left alone. */
  remove(a: number, b: number): void {
    if (this.frozen) {
      for (const step of BESIDE)
        this.frozen[this.tiles[this.spots[a] + step]] = this.frozen[this.tiles[this.spots[b] + step]] = 0;
    }
    this.lift(a);
    this.lift(b);
    for (const slide of this.slides) this.slide(slide);
    if (this.frozen) this.meltLoneIce();
  }

  /** Melts, all at once, the ice that has no free tile beside it. */
  meltLoneIce(): void {
    const isFree = (tile: number) => tile > 0 && !this.isFrozen(tile);
    const alone = this.ice.filter(
      (tile) => this.isFrozen(tile) && !BESIDE.some((step) => isFree(this.tiles[this.spots[tile] + step])),
    );
    for (const tile of alone) this.frozen?.fill(0, tile, tile + 1);
  }

  put(tile: number, spot: number): void {
    this.spots[tile] = spot;
    this.occupy(tile, spot);
  }

  private occupy(tile: number, spot: number): void {
    this.tiles[spot] = tile;
    this.rowMasks[spotRow(spot)] |= 1 << spotColumn(spot);
    this.columnMasks[spotColumn(spot)] |= 1 << spotRow(spot);
  }

  lift(tile: number): void {
    const spot = this.spots[tile];
    const [rowBit, columnBit] = [1 << spotRow(spot), 1 << spotColumn(spot)];
    this.tiles[spot] = 0;
    this.spots[tile] = 0;
    this.rowMasks[spotRow(spot)] &= ~columnBit;
    this.columnMasks[spotColumn(spot)] &= ~rowBit;
    this.looseRows |= rowBit;
    this.looseColumns |= columnBit;
  }

  private slide({ lines, cut, pulls }: Slide): void {
    const alongRows = lines === 'rows';
    const length = alongRows ? this.columns : this.rows;
    const half = (cut === alongRows ? this.columns : this.rows) >> 1;
    const stride = alongRows ? spotAt(0, 1) : spotAt(1, 0);
    for (let loose = alongRows ? this.looseRows : this.looseColumns; loose !== 0; loose &= loose - 1) {
      const line = lowestBit(loose);
      const origin = alongRows ? spotAt(line, 0) : spotAt(0, line);
      if (cut) {
        this.pack(origin, stride, 1, half, pulls[0]);
        this.pack(origin, stride, half + 1, length, pulls[1]);
      } else {
        this.pack(origin, stride, 1, length, pulls[line <= half ? 0 : 1]);
      }
    }
    if (alongRows) this.looseRows = 0;
    else this.looseColumns = 0;
  }

  /** Closes the gaps between places `first` and `last` of a line. */
  private pack(origin: number, stride: number, first: number, last: number, pull: Pull): void {
    const step = -pull * stride;
    let free = origin + (pull < 0 ? first : last) * stride;
    for (let spot = free, left = last - first; left >= 0; spot += step, left--) {
      const tile = this.tiles[spot];
      if (tile === 0) continue;
      // Tiles come to rest against a stone.
      if (tile < 0) free = spot;
      if (spot !== free) {
        this.lift(tile);
        this.put(tile, free);
        // Behind a stone, a tile can come into a line that has been closed already.
        this.looseRows |= 1 << spotRow(free);
        this.looseColumns |= 1 << spotColumn(free);
      }
      free += step;
    }
  }
}
