import { FINISH } from '../../../src-core/commands.ts';
import { START, THROWS } from '../../../src-core/games/rps/game.ts';
import { type Hand, HAND_IDS, HAND_NAMES, HANDS } from '../../../src-core/games/rps/hands.ts';
import { isUnderWay, verdictOn } from '../../../src-core/games/rps/rules.ts';
import type { Action, Event, Round, State } from '../../../src-core/games/rps/state.ts';
import { isLive } from '../../../src-core/play/game.ts';
import { joined, phrase } from '../../../src-core/text.ts';
import { playSound } from '../../audio/synth.ts';
import { Effects } from '../../board/effects.ts';
import type { Area } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { Gestures } from '../../play/gestures.ts';
import {
  BUTTONS,
  type Cells,
  type Host,
  type Pointer,
  type Scene,
  type SceneCommands,
} from '../../play/scene.ts';
import { Alarm, SYSTEM_TIME } from '../../play/time.ts';
import { say, setting } from '../../profile.ts';
import { look, RAINBOW } from '../../theme.ts';
import { keyLabel } from '../../ui/keys.ts';
import { cardSprite } from './art.ts';
import { Duel, HAND } from './duel.ts';
import { panelFacts } from './facts.ts';
import { Layout } from './layout.ts';
import { drawRecent, drawRemark, drawScoreboard } from './scoreboard.ts';
import { GONG, roundSound } from './sound.ts';
import { reasonText, remarkOf, verdictText } from './words.ts';

const INVITATION = phrase('选一手，就开始', 'Pick a hand to begin');

export class RpsScene implements Scene<Event> {
  private layout: Layout;
  private readonly duel = new Duel();
  private readonly effects = new Effects();
  private readonly gestures = new Gestures();
  private readonly announcer = new Alarm(SYSTEM_TIME);
  /** The state before the latest round, which stays on show until the hands open. */
  private before: State;
  private latest: State;
  private hovered?: number;
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.layout = new Layout(area);
    this.before = this.latest = host.state;
  }

  get cells(): Cells {
    return { grid: this.layout.cards, cursorless: true, describe: (hand) => ({ name: HAND_NAMES[hand] }) };
  }

  resize(area: Area): void {
    this.layout = new Layout(area);
    this.effects.clear();
  }

  show(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'started') playSound(GONG);
      else this.showRound(event.round);
    }
    this.latest = this.host.state;
  }

  draw(pen: Pen): void {
    const { layout, duel, host } = this;
    const shown = duel.isOpen(pen) ? host.state : this.before;
    const round = host.state.recent.at(-1);
    duel.draw(pen, layout, shown.options.rival, round);
    drawScoreboard(pen, layout, shown);
    drawRemark(
      pen,
      layout,
      say(duel.isOpen(pen) ? remarkOf(shown, round) : phrase('石头、剪子、布！', 'Rock, paper, scissors!')),
    );
    if (round || !host.live || !isLive(shown.phase)) drawRecent(pen, layout, shown.recent);
    else pen.text(say(INVITATION), layout.at(0, 70), { size: layout.size(4), colour: look.palette.text });
    for (const hand of HANDS)
      this.drawCard(pen, hand, !duel.isOpen(pen) && round !== 'missed' && round?.you === hand);
    this.effects.draw(pen);
  }

  facts() {
    return panelFacts(this.host.state);
  }

  /** A mouse throws as its button goes down, and a finger as it lifts from a tap. */
  pointer(pointer: Pointer | undefined): void {
    const { cards } = this.layout;
    const card = pointer && cards.cellAt(pointer);
    const tapped = this.gestures.follow(pointer, cards.cellWidth / 2).some(({ type }) => type === 'tap');
    const hovered = pointer?.touch && !pointer.held ? undefined : card;
    if (hovered !== this.hovered) this.host.redraw();
    this.hovered = hovered;
    if (card !== undefined && (pointer?.touch ? tapped : pointer?.pressed === BUTTONS.left))
      this.throw(HANDS[card]);
  }

  control(name: string, down: boolean): void {
    const hand = HANDS.find((one) => HAND_IDS[one] === name);
    if (down && hand !== undefined) this.throw(hand);
  }

  commands(): SceneCommands {
    const { host } = this;
    return {
      [START.id]: { enabled: host.state.phase === 'ready', run: () => host.play({ type: 'start' }) },
      [FINISH.id]: { enabled: isUnderWay(host.state), run: () => host.play({ type: 'finish' }) },
    };
  }

  dispose(): void {
    this.announcer.clear();
  }

  private throw(hand: Hand): void {
    if (this.host.active) this.host.play({ type: 'throw', hand });
  }

  private drawCard(pen: Pen, hand: Hand, pressed: boolean): void {
    const { cards, unit } = this.layout;
    const { live, active, state } = this.host;
    const hovered = active && this.hovered === hand;
    const key = setting(THROWS[hand]).slice(0, 1).map(keyLabel).join('');
    const card = cardSprite(
      hand,
      cards.cellWidth,
      cards.cellHeight,
      say(HAND_NAMES[hand]),
      key,
      pressed || hovered,
    );
    const { x, y } = cards.centre(hand);
    const sunk = pressed ? 0.8 : hovered ? -0.8 : 0;
    pen.sprite(
      card,
      { x, y: y + sunk * unit },
      { alpha: pressed || (live && isLive(state.phase)) ? 1 : 0.55 },
    );
  }

  private showRound(round: Round): void {
    const { layout, effects, host } = this;
    const verdict = verdictOn(round);
    this.before = this.latest;
    const delay = this.duel.begin(round);
    effects.clear();
    if (verdict === 'drawn') effects.ring(layout.at(0, HAND.y), layout.size(16), look.palette.muted, delay);
    if (verdict === 'won')
      effects.burst(layout.at(-HAND.middle, HAND.y), layout.size(24), RAINBOW, 14, delay);
    playSound(roundSound(verdict, host.state.streak, delay / 1000));
    const told = joined(reasonText(round), verdictText(round));
    this.announcer.set(delay, () => host.notify(told));
  }
}
