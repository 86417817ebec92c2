// A second version of the rules that shares no code with the first. It ticks every millisecond, keeps the field as
// a set of cells, turns pieces about a pivot cell, and derives its kicks from an offset for each facing.

type Cell = number[];
const cells = (text: string): Cell[] => text.split(' ').map((pair) => pair.split(',').map(Number));

const AROUND_PIVOT = {
  I: cells('-1,0 0,0 1,0 2,0'),
  J: cells('-1,1 -1,0 0,0 1,0'),
  L: cells('1,1 -1,0 0,0 1,0'),
  O: cells('0,0 1,0 0,1 1,1'),
  S: cells('-1,0 0,0 0,1 1,1'),
  T: cells('0,1 -1,0 0,0 1,0'),
  Z: cells('-1,1 0,1 0,0 1,0'),
};
const STILL = '0,0 0,0 0,0 0,0 0,0';
const OFFSETS = {
  I: ['0,0 -1,0 2,0 -1,0 2,0', '-1,0 0,0 0,0 0,1 0,-2', '-1,1 1,1 -2,1 1,0 -2,0', '0,1 0,1 0,1 0,-1 0,2'],
  O: ['0,0', '0,-1', '-1,-1', '-1,0'],
  other: [STILL, '0,0 1,0 1,-1 0,2 1,2', STILL, '0,0 -1,0 -1,-1 0,2 -1,2'],
};
const HALF_TURN_FROM = [
  '0,0 0,1 1,1 -1,1 1,0 -1,0',
  '0,0 1,0 1,2 1,1 0,2 0,1',
  '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  '0,0 -1,0 -1,2 -1,1 0,2 0,1',
];
const POINTS = { plain: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };

function rotate([x, y]: Cell, quarters: number): Cell {
  return quarters === 0 ? [x, y] : rotate([y, -x], quarters - 1);
}

export class SlowGame {
  phase = 'playing';
  score = 0;
  pieces = 0;
  hold = null;
  stack: Set<string>;
  private clock = 0;
  private holdUsed = false;
  private sinceLockedByItself = Infinity;
  private combo = -1;
  private lastClearWasHard = false;
  /** Each key that is down, and the milliseconds until it may repeat. */
  private readonly keys = new Map<string, number>();
  private piece: { kind: string; facing: number; x: number; y: number };
  private life: { air: number; ground: number; resets: number; lowest: number; kick?: number };
  private readonly setup: {
    mode: string;
    handling: { das: number; arr: number; soft: number };
    guardEnds?: number;
  };
  level: number;
  lines: number;
  private readonly kinds: string[];

  constructor(
    setup: {
      mode: string;
      handling: { das: number; arr: number; soft: number };
      guardEnds?: number;
    },
    level: number,
    lines: number,
    stack: Cell[],
    kinds: string[],
  ) {
    this.setup = setup;
    this.level = level;
    this.lines = lines;
    this.kinds = kinds;
    this.stack = new Set(stack.map(String));
    this.spawn(kinds.shift());
  }

  cells({ kind, facing, x, y } = this.piece): Cell[] {
    return AROUND_PIVOT[kind].map((cell) => rotate(cell, facing)).map(([dx, dy]) => [x + dx, y + dy]);
  }

  /** Lifts the piece to where it covers `target`. */
  put(facing: number, target: Cell[]): void {
    this.piece.facing = facing;
    const [from, to] = [this.cells(), target].map(
      (all) => all.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])[0],
    );
    this.piece.x += to[0] - from[0];
    this.piece.y += to[1] - from[1];
  }

  input(action: string): void {
    if (this.phase !== 'playing') return;
    const key = action.slice(1);
    if (action[0] === '-') this.keys.delete(key);
    else if (action[0] === '+' && !this.keys.has(key)) {
      this.keys.set(key, this.setup.handling[key === 'soft' ? 'soft' : 'das']);
      this.step(key);
    } else if (action === 'hard') {
      if (this.setup.guardEnds !== undefined && this.sinceLockedByItself < 200) return;
      while (this.down(2));
      this.lock();
    } else if (action === 'hold' && !this.holdUsed && !this.classic) {
      const next = this.hold ?? this.kinds.shift();
      [this.hold, this.holdUsed] = [this.piece.kind, true];
      this.spawn(next);
    } else if (['cw', 'half', 'ccw'].includes(action)) this.turn(1 + ['cw', 'half', 'ccw'].indexOf(action));
    this.followKeys();
  }

  tick(): void {
    if (this.phase !== 'playing') return;
    for (const [key, wait] of this.keys) this.keys.set(key, Math.max(0, wait - 1));
    this.sinceLockedByItself++;
    if (++this.clock === 120_000 && this.setup.mode === 'ultra') this.phase = 'won';
    else if (this.grounded) {
      if (++this.life.ground === 500) {
        this.sinceLockedByItself = 0;
        this.lock();
      }
    } else {
      for (this.life.air += 1000; this.life.air >= this.rowTime; this.life.air -= this.rowTime) this.sink();
    }
    this.followKeys();
  }

  private get classic() {
    return this.setup.mode === 'classic';
  }
  private get rowTime() {
    if (this.classic) return (550 - 50 * this.level) * 1000;
    return Math.round((0.8 - (this.level - 1) * 0.007) ** (this.level - 1) * 1e6);
  }
  private get grounded() {
    return !this.free({ ...this.piece, y: this.piece.y - 1 });
  }
  private get bottom() {
    return Math.min(...this.cells().map(([, y]) => y));
  }

  private solid([x, y]: Cell) {
    return x < 0 || x > 9 || y < 0 || this.stack.has(`${x},${y}`);
  }

  private free(piece) {
    return !this.cells(piece).some((cell) => this.solid(cell));
  }

  private spawn(kind: string) {
    this.piece = { kind, facing: 0, x: 4, y: 20 };
    this.life = { air: 0, ground: 0, resets: 0, lowest: 20 };
    if (this.free(this.piece)) this.down(0);
    else this.phase = 'lost';
  }

  private go(to, byPlayer: boolean, kick?: number): boolean {
    if (!this.free(to)) return false;
    const { life } = this;
    if (byPlayer && (this.grounded || life.ground > 0) && life.resets < 15) {
      life.resets++;
      life.ground = 0;
    }
    this.piece = to;
    life.kick = kick;
    if (this.bottom < life.lowest) Object.assign(life, { lowest: this.bottom, resets: 0, ground: 0 });
    return true;
  }

  private down(points: number): boolean {
    const went = this.go({ ...this.piece, y: this.piece.y - 1 }, false);
    if (went && !this.classic) this.score += points;
    return went;
  }

  private sink() {
    return this.down(this.keys.has('soft') ? 1 : 0);
  }

  private step(key: string): boolean {
    if (key !== 'soft') return this.go({ ...this.piece, x: this.piece.x + (key === 'left' ? -1 : 1) }, true);
    if (!this.down(1)) return false;
    this.life.air = 0;
    return true;
  }

  private followKeys() {
    if (this.phase !== 'playing') return;
    if (this.level >= 20) while (this.sink());
    const steering = [...this.keys.keys()].findLast((key) => key !== 'soft');
    const acted = ['soft', steering].find((key) => this.keys.get(key) === 0 && this.step(key));
    if (!acted) return;
    this.keys.set(acted, this.setup.handling[acted === 'soft' ? 'soft' : 'arr']);
    this.followKeys();
  }

  private turn(quarters: number) {
    const { kind, facing, x, y } = this.piece;
    const next = (facing + quarters) % 4;
    const [from, to] = [facing, next].map((one) => cells((OFFSETS[kind] ?? OFFSETS.other)[one]));
    const kicks = from.map(([dx, dy], index) => [dx - to[index][0], dy - to[index][1]]);
    const halves = cells(HALF_TURN_FROM[facing]).map(([dx, dy]) => [dx + kicks[0][0], dy + kicks[0][1]]);
    (quarters === 2 ? halves : kicks).some(([dx, dy], index) =>
      this.go({ kind, facing: next, x: x + dx, y: y + dy }, true, quarters === 2 ? 0 : index),
    );
  }

  private spin() {
    const { kind, facing, x, y } = this.piece;
    const blocked = (corners: string) =>
      cells(corners)
        .map((corner) => rotate(corner, facing))
        .filter(([dx, dy]) => this.solid([x + dx, y + dy])).length;
    const [front, back] = [blocked('-1,1 1,1'), blocked('-1,-1 1,-1')];
    if (kind !== 'T' || this.life.kick === undefined || front + back < 3) return 'plain';
    return front === 2 || this.life.kick === 4 ? 'full' : 'mini';
  }

  private lock() {
    const spin = this.spin();
    const all = [...[...this.stack].flatMap(cells), ...this.cells()];
    const full = [...new Set(all.map(([, y]) => y))].filter(
      (row) => all.filter(([, y]) => y === row).length === 10,
    );
    const kept = all.filter(([, y]) => !full.includes(y));
    this.stack = new Set(kept.map(([x, y]) => `${x},${y - full.filter((row) => row < y).length}`));
    this.score += this.classic ? 100 * full.length : this.level * this.points(spin, full.length);
    for (let line = 0; line < full.length; line++) {
      this.lines++;
      if (this.setup.mode === 'marathon' && this.lines % 10 === 0) this.level++;
      if (this.classic && this.lines % 30 === 0 && this.level < 10) this.level++;
    }
    this.pieces++;
    this.holdUsed = false;
    if (this.setup.mode === 'sprint' && this.lines >= 40) this.phase = 'won';
    else if (this.bottom >= 20) this.phase = 'lost';
    else this.spawn(this.kinds.shift());
  }

  private points(spin: string, lines: number): number {
    this.combo = lines ? this.combo + 1 : -1;
    if (lines === 0) return POINTS[spin][0];
    const hard = lines === 4 || spin !== 'plain';
    const again = hard && this.lastClearWasHard;
    this.lastClearWasHard = hard;
    const perfect = this.stack.size > 0 ? 0 : [800, 1200, 1800, again ? 3200 : 2000][lines - 1];
    return POINTS[spin][lines] * (again ? 1.5 : 1) + 50 * this.combo + perfect;
  }
}
