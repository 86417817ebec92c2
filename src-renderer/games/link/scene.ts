import { shuffleAction } from '../../../src-core/games/link/dealer.ts';
import { OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import { FUSE_COST_MS } from '../../../src-core/games/link/rules.ts';
import type { Action, Event, State } from '../../../src-core/games/link/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { BUTTONS, type Host, type Pointer, type Scene, type SceneCommands } from '../../play/scene.ts';
import { announceReshuffle } from '../../play/reshuffle.ts';
import { say } from '../../profile.ts';
import { comboText } from '../../ui/words.ts';
import { HUES } from '../../theme.ts';
import { Advisor } from './advisor.ts';
import { facesFor } from './faces.ts';
import { describeCell } from './describe.ts';
import { panelFacts } from './facts.ts';
import { Guide } from './guide.ts';
import { BoardPicture } from './picture.ts';
import { BANG, pairSound, THAW } from './sound.ts';
import { stagingOf } from './staging.ts';

const EARNED = {
  hints: phrase('连击奖励：提示 +1', 'Combo reward: one more hint'),
  shuffles: phrase('连击奖励：重排 +1', 'Combo reward: one more reshuffle'),
};

const WALLED_IN = phrase(
  '石头把牌隔开了，怎么排都消不完。',
  'The stones keep these tiles apart, however they are arranged.',
);

export class LinkScene implements Scene<Event> {
  private picture: BoardPicture;
  private readonly advisor: Advisor;
  private readonly guide: Guide;

  constructor(
    private readonly host: Host<State, Action>,
    area: Area,
  ) {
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
    for (const event of events) if (event.type === 'paired') this.showPair(event);
    this.picture.follow(state, has('dealt') || has('shuffled'));
    this.advisor.follow(has('paired'));
    this.guide.follow();
    for (const event of events) this.react(event);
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

  private showPair({ pair, route, points, combo }: Event & { type: 'paired' }): void {
    const { picture } = this;
    const size = Math.max(picture.grid.cellWidth * 0.42, picture.area.height * 0.03);
    picture.twinKind = 0;
    picture.showPair(pair, route);
    picture.effects.float(`+${points}`, picture.centreOf(pair[1]), size);
    if (combo > 1) {
      const text = say(comboText(combo));
      picture.effects.float(
        text,
        picture.centreOf(pair[0]),
        size * Math.min(1.3, 0.75 + combo * 0.05),
        HUES.cyan,
      );
    }
    playSound(pairSound(route.turns, combo));
  }

  private react(event: Event): void {
    const { picture, host } = this;
    if (event.type === 'chose' || event.type === 'refused') picture.lift.start();
    switch (event.type) {
      case 'chose':
        return playSound(SOUNDS.choose);
      case 'let-go':
        return playSound(SOUNDS.letGo);
      case 'refused':
        picture.showRefusal(event.route);
        return playSound(SOUNDS.refuse);
      case 'hinted':
        picture.hintPulse.start();
        return playSound(SOUNDS.hint);
      case 'shuffled':
        return announceReshuffle(host, event);
      case 'earned':
        host.notify(EARNED[event.reward]);
        return playSound(SOUNDS.reward);
      case 'thawed':
        for (const tile of event.tiles)
          picture.effects.burst(picture.centreOf(tile), picture.grid.cellWidth, ['#ffffff', '#a8e6ff'], 8);
        return playSound(THAW);
      case 'burnt': {
        const [centre, seconds] = [picture.centreOf(event.tile), FUSE_COST_MS / 1000];
        const sign = host.state.options.seconds > 0 ? '−' : '+';
        picture.effects.burst(centre, picture.grid.cellWidth * 1.8, [HUES.red, HUES.yellow], 14);
        picture.effects.float(
          sign + say(phrase(`${seconds} 秒`, `${seconds} s`)),
          centre,
          picture.grid.cellWidth * 0.55,
          HUES.red,
        );
        return playSound(BANG);
      }
      case 'dealt':
      case 'paired':
    }
  }
}
