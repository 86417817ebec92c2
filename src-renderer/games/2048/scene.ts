import { type Way, WAYS } from '../../../src-core/compass.ts';
import { FINISH, HINT } from '../../../src-core/commands.ts';
import { AUTO_PACE, AUTO_PLAY } from '../../../src-core/games/2048/game.ts';
import { goalOf, hasReachedGoal } from '../../../src-core/games/2048/rules.ts';
import { bestSlide } from '../../../src-core/games/2048/search.ts';
import { slide } from '../../../src-core/games/2048/slide.ts';
import type { Action, Event, Slid, State } from '../../../src-core/games/2048/state.ts';
import type { Grid } from '../../../src-core/grid.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { Animation } from '../../board/animation.ts';
import { Effects } from '../../board/effects.ts';
import { type Area, type CellGrid, middleOf } from '../../board/geometry.ts';
import { easeBack } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { Background } from '../../play/background.ts';
import { Gestures } from '../../play/gestures.ts';
import type { Cells, Host, Pointer, Scene, SceneCommands } from '../../play/scene.ts';
import { SYSTEM_TIME } from '../../play/time.ts';
import { say, setting } from '../../profile.ts';
import { look, RAINBOW } from '../../theme.ts';
import { withRemark, WORDS } from '../../ui/words.ts';
import { AutoPlay } from './auto-play.ts';
import { panelFacts, reachedText } from './facts.ts';
import { fitBoard } from './layout.ts';
import { drawCaption, drawHint, drawLadder, nextGoal } from './margins.ts';
import { drawTray, SLIDE_MS, Tiles } from './picture.ts';
import { BLOCKED, FANFARE, slideSound } from './sound.ts';
import { colourOf } from './tile-art.ts';

const PACE_MS = { slow: 500, normal: 200, fast: 50 };
/** How far a finger travels for a swipe, in CSS pixels. */
const SWIPE = 28;
/** Merges from this tile up throw sparks. */
const SPARKLING = 128;
const FIREWORKS = { bursts: 14, apartMs: 70 };

const HINTS = {
  up: phrase('试试往上滑', 'Try sliding up'),
  left: phrase('试试往左滑', 'Try sliding left'),
  down: phrase('试试往下滑', 'Try sliding down'),
  right: phrase('试试往右滑', 'Try sliding right'),
};

const searcher = new Background<typeof bestSlide>(
  () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
);

/** A crowded board takes about a frame, which the picture cannot spare unless the worker has died. */
const think = async (board: Grid) => (await searcher.run(board)) ?? bestSlide(board);

export class Scene2048 implements Scene<Event> {
  private grid: CellGrid;
  private readonly tiles = new Tiles();
  private readonly effects = new Effects();
  private readonly gestures = new Gestures();
  private readonly hintArrival = new Animation(300);
  private readonly auto: AutoPlay;
  private readonly host: Host<State, Action>;
  private area: Area;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.area = area;
    this.grid = fitBoard(area, host.state.board);
    this.auto = new AutoPlay(host, SYSTEM_TIME, think, () => PACE_MS[setting(AUTO_PACE)]);
    if (host.fresh) this.tiles.follow();
  }

  get cells(): Cells {
    const describe = (cell: number) => {
      const { board, hint } = this.host.state;
      const kind = board.cells[cell];
      const name = kind === 0 ? WORDS.empty : phrase(`${kind}`, `${kind}`);
      const moves = hint && slide(board, hint).trips.some(({ from, to }) => from === cell && to !== cell);
      return { kind, name: moves ? withRemark(withRemark(name, WORDS.hinted), HINTS[hint]) : name };
    };
    return { grid: this.grid, cursorless: true, describe };
  }

  resize(area: Area): void {
    this.area = area;
    this.grid = fitBoard(area, this.host.state.board);
    this.effects.clear();
  }

  show(events: readonly Event[]): void {
    const stepped = events.length === 0;
    if (stepped || !isLive(this.host.state.phase)) this.auto.stop();
    if (stepped) {
      this.tiles.follow();
      this.effects.clear();
    }
    for (const event of events) this.react(event);
  }

  draw(pen: Pen): void {
    const { grid } = this;
    const { state } = this.host;
    // The end of a pause is told to a scene only by a new frame.
    void this.auto.wake();
    drawLadder(pen, grid, state);
    drawTray(pen, grid);
    this.tiles.draw(pen, grid, state.board);
    if (state.hint) drawHint(pen, grid, state.hint, easeBack(this.hintArrival.progress(pen)));
    const caption = this.caption();
    if (caption) drawCaption(pen, grid, say(caption), look.palette[this.auto.on ? 'highlight' : 'muted']);
    this.effects.draw(pen);
  }

  facts() {
    return panelFacts(this.host.state, this.host.marks);
  }

  pointer(pointer: Pointer | undefined): void {
    for (const gesture of this.gestures.follow(pointer, SWIPE * this.area.ratio))
      if (gesture.type === 'swipe' && gesture.count === 1) this.move(gesture.to);
  }

  control(name: string, down: boolean): void {
    const to = WAYS.find((direction) => direction === name);
    if (down && to) this.move(to);
  }

  commands(): SceneCommands {
    const { host } = this;
    const finish = { enabled: true, run: () => host.play({ type: 'finish' }) };
    return {
      [HINT.id]: { enabled: !this.auto.on, run: () => void this.hint() },
      [AUTO_PLAY.id]: { enabled: true, on: this.auto.on, run: () => void this.toggleAuto() },
      [FINISH.id]: hasReachedGoal(host.state) ? finish : undefined,
    };
  }

  dispose(): void {
    this.auto.stop();
    searcher.stop();
  }

  private caption(): Phrase | undefined {
    const { state, live } = this.host;
    if (!live || !isLive(state.phase) || state.hint) return undefined;
    if (this.auto.on) return phrase('托管中，滑一下就能接手', 'Auto-play is on. Slide to take over');
    const [goal, next] = [goalOf(state), nextGoal(state)];
    if (state.moves === 0)
      return phrase(`滑动方块，合出 ${goal}！`, `Swipe or use the keys. Join equal tiles to make ${goal}`);
    return next > goal ? phrase(`再接再厉，冲 ${next}！`, `Keep going for ${next}`) : undefined;
  }

  private move(to: Way): void {
    const { host } = this;
    if (!host.active) return;
    this.auto.stop();
    if (host.play({ type: 'slide', to })) return;
    this.tiles.bump(to);
    playSound(BLOCKED);
    host.redraw();
  }

  private async hint(): Promise<void> {
    const { host } = this;
    const { board, hint } = host.state;
    const to = hint ?? (await think(board));
    if (to && host.state.board === board) host.play({ type: 'hint', to });
  }

  /** A slip of the finger must not cost a game its place in the table. */
  private async toggleAuto(): Promise<void> {
    const { host, auto } = this;
    if (auto.on) auto.stop();
    else if (host.state.score === 0 || host.marks.includes('auto')) auto.start();
    else {
      const question = phrase(
        '托管后，这一局就不计排名了。',
        'A game that auto-play has moved in is not ranked.',
      );
      if ((await host.ask(question, [WORDS.cancel, AUTO_PLAY.label])) === 1) auto.start();
    }
    host.redraw();
  }

  private react(event: Event): void {
    switch (event.type) {
      case 'slid':
        return this.showSlide(event);
      case 'reached':
        return this.celebrate(event.tile, event.cell);
      case 'hinted':
        this.hintArrival.start();
        this.host.notify(HINTS[event.to]);
        return playSound(SOUNDS.hint);
      case 'finished':
        return this.fireworks();
    }
  }

  private showSlide(move: Slid): void {
    const { grid, effects, host } = this;
    const { cells } = host.state.board;
    this.tiles.follow(move);
    playSound(slideSound(move.merged.map((cell) => cells[cell])));
    for (const cell of move.merged.filter((one) => cells[one] >= SPARKLING))
      effects.burst(grid.centre(cell), grid.cellWidth * 0.85, [colourOf(cells[cell]), '#fff'], 10, SLIDE_MS);
    if (move.points === 0) return;
    // Beside the board, and at a height that changes with each move, so that quick ones do not pile up.
    const y = grid.y + grid.height * (0.5 - 0.13 * (host.state.moves % 4));
    effects.float(`+${move.points}`, { x: grid.x + grid.width * 1.15, y }, grid.width * 0.06);
  }

  private celebrate(tile: number, cell: number): void {
    const { grid, effects } = this;
    effects.ring(grid.centre(cell), grid.cellWidth, look.palette.accent, SLIDE_MS);
    this.fireworks();
    this.host.notify(reachedText(tile));
    playSound(FANFARE);
  }

  /** They go off round the rim, since play goes on. */
  private fireworks(): void {
    const { grid, effects } = this;
    const { x, y } = middleOf(grid);
    for (let burst = 0; burst < FIREWORKS.bursts; burst++) {
      const side = burst % 2 === 0 ? -1 : 1;
      const from = {
        x: x + side * grid.width * 0.62,
        y: y + grid.height * (0.45 - (0.9 * burst) / FIREWORKS.bursts),
      };
      effects.burst(from, grid.width * 0.17, RAINBOW, 10, burst * FIREWORKS.apartMs);
    }
  }
}
