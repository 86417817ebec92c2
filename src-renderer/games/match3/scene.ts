import { hintAction, shuffleAction } from '../../../src-core/games/match3/dealer.ts';
import type { Action, Event, State } from '../../../src-core/games/match3/state.ts';
import type { Tiles } from '../../../src-core/games/match3/tiles.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { BUTTONS, type Host, type Pointer, type Scene, type SceneCommands } from '../../play/scene.ts';
import { announceReshuffle } from '../../play/reshuffle.ts';
import { WORDS } from '../../ui/words.ts';
import { showTimeEarned } from './celebration.ts';
import { Choreography } from './choreography.ts';
import { panelFacts } from './facts.ts';
import { Hand } from './hand.ts';
import { BoardPicture } from './picture.ts';
import { tileName } from './tile-name.ts';

/** A board with no move stands this long before it is reshuffled, so that the player sees why. */
const STUCK_MS = 400;
/** The result does not wait for ever, so of a longer last cascade only this much plays at its own pace. */
const FINALE_MS = 2000;

export class Match3Scene implements Scene<Event> {
  private readonly picture: BoardPicture;
  private readonly choreography: Choreography;
  private readonly hand: Hand;
  /** The board that the picture is on its way to. */
  private tiles: Tiles;
  private hoveredCell?: number;

  constructor(
    private readonly host: Host<State, Action>,
    area: Area,
  ) {
    this.tiles = host.state.tiles;
    this.picture = new BoardPicture(area, host.fresh ? [] : this.tiles);
    this.choreography = new Choreography(this.picture);
    this.hand = new Hand(this.picture, (pair) => host.play({ type: 'swap', pair }));
    if (host.fresh) this.choreography.rearrange(this.tiles);
  }

  get cells() {
    return { grid: this.picture.grid, describe: (cell: number) => this.describe(cell) };
  }

  resize(area: Area): void {
    this.picture.resize(area);
    this.hand.release();
  }

  show(events: readonly Event[]): void {
    const { tiles, phase } = this.host.state;
    // Time running out brings no events either, but leaves the tiles alone, and their cascade plays on.
    if (events.length === 0 && tiles !== this.tiles) this.choreography.cutTo(tiles);
    this.tiles = tiles;
    if (events.length > 0 || !isLive(phase)) this.hand.letGo();
    for (const event of events) this.react(event);
    if (!isLive(phase)) this.picture.timeline.hurryTo(this.choreography.doneAt - FINALE_MS);
  }

  draw(pen: Pen): void {
    const { hoveredCell, hand, host } = this;
    this.picture.draw(pen, { hoveredCell, chosen: hand.chosen, hint: host.state.hint });
  }

  facts() {
    return panelFacts(this.host.state);
  }

  private describe(cell: number) {
    const { tiles, hint } = this.host.state;
    const tile = tiles.at(cell);
    if (!tile) return { name: WORDS.empty, kind: 0, selected: false };
    const name = tileName(tile, hint?.includes(tile.id) ?? false);
    return { name, kind: tile.kind, selected: tile.id === this.hand.chosen?.tile.id };
  }

  pointer(given: Pointer | undefined): void {
    const { hand, host } = this;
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
      shuffle: offer(shuffleAction),
      ...(options.mode === 'zen' && { finish }),
    };
  }

  private react(event: Event): void {
    const { picture, choreography, host } = this;
    const { timeline } = picture;
    switch (event.type) {
      case 'swapped': {
        const opening = choreography.swap(event.pair, event.waves);
        return timeline.cue(opening, () => showTimeEarned(picture, event.earnedMs));
      }
      case 'shuffled': {
        const start = choreography.doneAt + (event.forced ? STUCK_MS : 0);
        if (!event.forced) timeline.hurryTo(start);
        timeline.cue(start, () => announceReshuffle(host, event));
        return choreography.rearrange(this.tiles, start);
      }
      case 'dealt':
        return choreography.rearrange(this.tiles);
      case 'hinted':
        timeline.hurryTo(choreography.doneAt);
        return playSound(SOUNDS.hint);
    }
  }
}
