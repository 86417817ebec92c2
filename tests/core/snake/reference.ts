import type { State } from '../../../src-core/games/snake/state.ts';

const VECTORS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/**
 * The rules done another way, a millisecond at a time. Each cell holds the number of steps for which the snake
 * will still lie on it; a step counts them all down.
 */
export class SlowSnake {
  alive = true;
  score = 0;
  private readonly life: number[][];
  private head: number[];
  private length: number;
  private vectors = [VECTORS.right];
  private clock = 0;
  private started = false;
  private readonly first: State;
  private readonly hasFood: (cell: number) => boolean;

  /** `hasFood` is asked about each cell that the head enters: where food lands is not this model's matter. */
  constructor(first: State, hasFood: (cell: number) => boolean) {
    this.first = first;
    this.hasFood = hasFood;
    const { columns, rows } = first.options;
    this.length = first.body.length;
    this.life = Array.from({ length: rows }, () => Array(columns).fill(0));
    const places = first.body.map((cell) => [Math.floor(cell / columns), cell % columns]);
    places.forEach(([row, column], index) => (this.life[row][column] = this.length - index));
    [this.head] = places;
  }

  get body(): number[] {
    const lives = this.life.flat();
    return Array.from({ length: this.length }, (_, index) => lives.indexOf(this.length - index));
  }

  press(key: string): void {
    const [last, next] = [this.vectors.at(-1), VECTORS[key]];
    if (this.vectors.length < 3 && last[0] * next[0] + last[1] * next[1] === 0) this.vectors.push(next);
    if (!this.started) this.move();
    this.started = true;
  }

  tick(): void {
    if (this.started && this.alive && ++this.clock % this.first.options.stepMs === 0) this.move();
  }

  private move(): void {
    const { columns, rows, arena, stage } = this.first.options;
    if (this.vectors.length > 1) this.vectors.shift();
    let [row, column] = this.head.map((value, axis) => value + this.vectors[0][axis]);
    if (arena === 'wrap') [row, column] = [(row + rows) % rows, (column + columns) % columns];
    const sign = stage?.drawing[row]?.[column] ?? '.';
    if (/[ABC]/.test(sign)) {
      const signs = stage.drawing.join('');
      const twin = signs.indexOf(sign) + signs.lastIndexOf(sign) - (row * columns + column);
      [row, column] = [
        Math.floor(twin / columns) + this.vectors[0][0],
        (twin % columns) + this.vectors[0][1],
      ];
    }
    const cell = row * columns + column;
    this.alive = this.life[row]?.[column] <= 1 && !this.first.rocks.includes(cell);
    if (!this.alive) return;
    if (this.hasFood(cell)) {
      this.length++;
      this.score += 10;
    } else for (const line of this.life) line.forEach((left, index) => (line[index] = Math.max(0, left - 1)));
    this.life[row][column] = this.length;
    this.head = [row, column];
  }
}
