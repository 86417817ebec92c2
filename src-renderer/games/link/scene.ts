import { shuffleAction } from '../../../src-core/games/link/dealer.ts';
import { OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import type { Action, Event, State } from '../../../src-core/games/link/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { BUTTONS, type Host, type Pointer, type Scene, type SceneCommands } from '../../play/scene.ts';
import { Advisor } from './advisor.ts';
import { facesFor } from './faces.ts';
import { describeCell } from './describe.ts';
import { panelFacts } from './facts.ts';
import { Guide } from './guide.ts';
import { BoardPicture } from './picture.ts';
import { showEvents } from './reactions.ts';
import { stagingOf } from './staging.ts';

const WALLED_IN = phrase(
  '石头把牌隔开了，怎么排都消不完。',
  'The stones keep these tiles apart, however they are arranged.',
);

export class LinkScene implements Scene<Event> {
  private picture: BoardPicture;
  private readonly advisor: Advisor;
  private readonly guide: Guide;
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.picture = new BoardPicture(area, host.state);
    if (host.fresh) this.picture.arrival.start();
    this.advisor = new Advisor(host);
    this.guide = new Guide(host);
  }

  get cells() {
    const { picture, host } = this;
    const { board, hint } = host.state;
    return {
      grid: picture.grid,
      describe: (cell: number) => describeCell(host.state, cell, picture.faceOf),
      spotlight: hint?.pair.map((tile) => board.cells.indexOf(tile)),
    };
  }

  resize(area: Area): void {
    this.picture.resize(area);
  }

  followSettings(): void {
    this.picture.faceOf = facesFor(this.host.state);
  }

  show(events: readonly Event[]): void {
    const { state } = this.host;
    const has = (type: Event['type']) => events.some((event) => event.type === type);
    if (has('dealt')) this.picture = new BoardPicture(this.picture.area, state);
    this.advisor.follow(has('paired'));
    this.guide.follow();
    showEvents(this.picture, state, events, this.host);
  }

  draw(pen: Pen): void {
    this.picture.draw(pen, this.advisor.hintIsProven, this.guide.pair);
  }

  staging() {
    const staging = stagingOf(this.host.state);
    return { ...staging, banner: this.guide.banner ?? staging.banner };
  }

  facts() {
    return [...panelFacts(this.host.state), ...this.advisor.facts()];
  }

  pointer(pointer: Pointer | undefined): void {
    const tile = pointer && this.host.active ? this.picture.tileAt(pointer) : 0;
    if (tile !== this.picture.hovered) {
      this.picture.hovered = tile;
      this.host.redraw();
    }
    if (pointer?.pressed === BUTTONS.left && tile) this.choose(tile);
    if (pointer?.pressed === BUTTONS.right) this.showTwins(tile);
  }

  control(name: string, down: boolean): void {
    const tile = this.host.state.board.cells[this.host.cursorCell];
    if (down && name === 'choose' && tile > 0) this.choose(tile);
    if (down && name === 'twins') this.showTwins(tile);
  }

  commands(): SceneCommands {
    const { host } = this;
    const { hints, shuffles } = host.state;
    return {
      hint: { enabled: hints !== 0, left: hints ?? undefined, run: () => void this.advisor.hint() },
      shuffle: {
        enabled: shuffles !== 0,
        left: shuffles ?? undefined,
        run: () => this.shuffle(),
      },
      rewind: this.advisor.rewindCommand(),
    };
  }

  private choose(tile: number): void {
    const { host } = this;
    if (host.play({ type: 'choose', tile }) || !host.active || !host.state.ice.includes(tile)) return;
    host.notify(OBSTACLES.ice.lesson);
    playSound(SOUNDS.refuse);
  }

  private shuffle(): void {
    const action = shuffleAction(this.host.state);
    if (action) this.host.play(action);
    else this.host.notify(WALLED_IN);
  }

  private showTwins(tile: number): void {
    const { options, kinds, hidden } = this.host.state;
    if (options.mode !== 'relaxed' || hidden.includes(tile)) return;
    this.picture.twinKind = this.picture.twinKind === kinds[tile] ? 0 : kinds[tile];
    this.host.redraw();
  }
}
