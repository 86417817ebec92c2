const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** The maze played on its text, with its own figures. The lamp and the carried flasks are kept apart, as a player sees them. */
export class SlowMaze {
  row: number;
  column: number;
  lamp: number;
  spare = 0;
  keys = 0;
  score = 0;
  ending?: 'won' | 'lost';
  readonly seen = new Set<string>();
  private readonly text: string[][];

  constructor(text: string[][], oil: number) {
    this.text = text;
    this.row = text.findIndex((line) => line.includes('@'));
    this.column = text[this.row].indexOf('@');
    for (this.lamp = oil; this.lamp > 80; this.lamp -= 40) this.spare++;
    this.look();
  }

  /** Whether the move was allowed. */
  play(move: string): boolean {
    if (this.ending) return false;
    if (move === 'jump') {
      const step = Object.values(STEPS).find((one) => this.peek(one, 1) !== '#' && this.peek(one, 2) === 'O');
      if (step) this.go(step, 4, 2);
      return step !== undefined;
    }
    const step = STEPS[move];
    if (this.peek(step, 1) === '#' || (this.peek(step, 2) === 'D' && this.keys === 0)) return false;
    if (this.peek(step, 2) === 'O') this.go(step, 0, 6);
    else this.go(step, 2, 1);
    return true;
  }

  private peek([down, across]: number[], far: number) {
    return this.text[this.row + down * far][this.column + across * far];
  }

  private go([down, across]: number[], far: number, cost: number): void {
    this.row += down * far;
    this.column += across * far;
    const found = this.text[this.row][this.column];
    this.text[this.row][this.column] = ' ';
    this.lamp = Math.max(0, this.lamp - cost);
    if (found === 'F') [this.spare, this.score] = [this.spare + 1, this.score + 20];
    if (found === 'K') [this.keys, this.score] = [this.keys + 1, this.score + 100];
    if (found === 'D') this.keys--;
    for (; this.spare > 0 && this.lamp <= 40; this.spare--) this.lamp += 40;
    if (found === 'S')
      [this.ending, this.score] = ['won', this.score + 500 + 5 * (this.lamp + 40 * this.spare)];
    else if (this.lamp === 0) this.ending = 'lost';
    this.look();
  }

  private look(): void {
    const radius = Math.sqrt(2 + (7 * this.lamp) / 80) + 1e-9;
    for (let row = 1; row < this.text.length; row += 2)
      for (let column = 1; column < this.text[0].length; column += 2)
        if (Math.hypot(row - this.row, column - this.column) / 2 <= radius) this.seen.add(`${row} ${column}`);
  }
}
