import { hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import { goalsOf } from '../../../src-core/games/match3/goals.ts';
import { frameOf } from '../../../src-core/games/match3/layout.ts';
import { swapsLeft } from '../../../src-core/games/match3/rules.ts';
import { type Action, boardOf, type Event, type State } from '../../../src-core/games/match3/state.ts';
import { GAP } from '../../../src-core/games/match3/tiles.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { announceReshuffle } from '../../play/reshuffle.ts';
import {
  BUTTONS,
  type Host,
  type Pointer,
  type Scene,
  type SceneCommands,
  type Staging,
} from '../../play/scene.ts';
import { showTimeEarned } from './celebration.ts';
import { Choreography } from './choreography.ts';
import { FEW_SWAPS, panelFacts, SWAPS_LEFT } from './facts.ts';
import { FinaleShow } from './finale-show.ts';
import { Ground } from './ground.ts';
import { Hand } from './hand.ts';
import { bannerOf, placeOf } from './journey.tsx';
import { BoardPicture } from './picture.ts';
import { Tally } from './tally.ts';
import { tileName } from './tile-name.ts';
import { Wiggle } from './wiggle.ts';

/** A board with no move stands this long before it is reshuffled, so that the player sees why. */
const STUCK_MS = 400;
/** The result does not wait for ever, so a last cascade and its finale are played within this. */
const ENDING_MS = 3600;

export class Match3Scene implements Scene<Event> {
  private readonly picture: BoardPicture;
  private readonly tally: Tally;
  private readonly choreography: Choreography;
  private readonly hand: Hand;
  private readonly wiggle: Wiggle;
  private readonly finale: FinaleShow;
  /** The state that the picture is on its way to. */
  private ahead: State;
  private hoveredCell?: number;
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    const { state, fresh } = host;
    const [board, goals] = [boardOf(state), goalsOf(state)];
    const hasFruit = goals.some(({ type }) => type === 'fruit');
    const ground = new Ground({ ...board, tiles: frameOf(state) }, hasFruit);
    this.ahead = state;
    this.picture = new BoardPicture(area, fresh ? { ...board, tiles: [] } : board, ground);
    this.tally = new Tally(host, this.picture.timeline);
    this.choreography = new Choreography(this.picture, this.tally, goals);
    this.hand = new Hand(this.picture, (pair) => host.play({ type: 'swap', pair }));
    this.wiggle = new Wiggle(host, this.picture);
    this.finale = new FinaleShow(host, this.picture.timeline, this.choreography);
    if (fresh) this.choreography.rearrange(board.tiles);
    this.wiggle.postpone();
  }

  get cells() {
    return { grid: this.picture.grid, describe: (cell: number) => this.describe(cell) };
  }

  resize(area: Area): void {
    this.picture.resize(area);
    this.hand.release();
  }

  show(events: readonly Event[]): void {
    const { state } = this.host;
    // Time running out may bring no events either, but then leaves the tiles alone, and their cascade plays on.
    if (events.length === 0 && state.tiles !== this.ahead.tiles) this.choreography.cutTo(boardOf(state));
    this.ahead = state;
    if (events.length > 0 || !isLive(state.phase)) this.hand.letGo();
    for (const event of events) this.react(event);
    if (!isLive(state.phase)) this.picture.timeline.finishWithin(ENDING_MS);
    this.wiggle.postpone();
  }

  draw(pen: Pen): void {
    const { hoveredCell, hand, host } = this;
    this.picture.draw(pen, { hoveredCell, chosen: hand.chosen, hint: host.state.hint });
  }

  facts() {
    return panelFacts(this.host.state, this.tally);
  }

  staging(): Staging {
    const { options, swaps } = this.host.state;
    const { level } = options;
    return {
      drawnScore: this.tally.score,
      banner: level && swaps === 0 ? bannerOf(level) : this.finale.banner,
      ...(level && { place: placeOf(level), figure: { label: SWAPS_LEFT, text: `${this.tally.swapsLeft}` } }),
    };
  }

  dispose(): void {
    this.wiggle.stop();
    this.finale.end();
  }

  private describe(cell: number) {
    const { tiles, ice, hint } = this.host.state;
    const tile = tiles.at(cell) ?? GAP;
    return {
      name: tileName(tile, ice.at(cell) ?? 0, hint?.includes(tile.id) ?? false),
      kind: tile.id && (tile.thing ? -1 : tile.kind),
      selected: tile.id === this.hand.chosen?.tile.id,
    };
  }

  pointer(given: Pointer | undefined): void {
    const { hand, host } = this;
    if (given?.pressed) {
      this.finale.skip();
      this.wiggle.postpone();
    }
    const pointer = host.active ? given : undefined;
    const hovered = this.hoveredCell;
    this.hoveredCell = pointer && this.picture.grid.cellAt(pointer);
    if (pointer?.pressed === BUTTONS.left) hand.press(pointer);
    else if (pointer?.held === BUTTONS.left) hand.drag(pointer);
    else hand.release();
    if (pointer?.held || hovered !== this.hoveredCell) host.redraw();
  }

  /** The frame has moved the cursor already, so an arrow pushes the chosen tile onto the cell that it came to. */
  control(name: string, down: boolean): void {
    if (!down) return;
    this.wiggle.postpone();
    const point = this.picture.grid.centre(this.host.cursorCell);
    if (name === 'choose') this.hand.press(point);
    else this.hand.push(point);
    this.host.redraw();
  }

  commands(): SceneCommands {
    const offer = (actionFor: (state: State) => Action | undefined) => ({
      enabled: true,
      run: () => {
        const action = actionFor(this.host.state);
        if (action) this.host.play(action);
      },
    });
    const { options, phase } = this.host.state;
    const finish = { ...offer(() => ({ type: 'finish' })), enabled: phase === 'playing' };
    return {
      hint: offer(hintAction),
      ...(!options.level && { shuffle: offer(shuffleAction) }),
      ...(options.mode === 'zen' && { finish }),
    };
  }

  private react(event: Event): void {
    const { picture, choreography, host } = this;
    const { timeline } = picture;
    switch (event.type) {
      case 'swapped': {
        const opening = choreography.swap(event.pair, event.waves);
        if (host.state.options.level && host.state.phase === 'playing' && swapsLeft(host.state) === FEW_SWAPS)
          host.notify(phrase(`只剩 ${FEW_SWAPS} 步了`, `Only ${FEW_SWAPS} swaps left`));
        return timeline.cue(opening, () => showTimeEarned(picture, event.earnedMs));
      }
      case 'spread':
        return choreography.spread(event);
      case 'finale':
        return this.finale.begin(event);
      case 'shuffled': {
        const start = choreography.doneAt + (event.forced ? STUCK_MS : 0);
        if (!event.forced) timeline.hurryTo(start);
        timeline.cue(start, () => announceReshuffle(host, event));
        return choreography.rearrange(host.state.tiles, start);
      }
      case 'dealt':
        return choreography.rearrange(host.state.tiles);
      case 'hinted':
        timeline.hurryTo(choreography.doneAt);
        return playSound(SOUNDS.hint);
    }
  }
}
