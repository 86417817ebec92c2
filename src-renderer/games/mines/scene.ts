import { QUESTION_MARKS } from '../../../src-core/games/mines/game.ts';
import { findHint, sightOf } from '../../../src-core/games/mines/hint.ts';
import { proofOn } from '../../../src-core/games/mines/review.ts';
import {
  type Action,
  cellsOfHint,
  Cover,
  type Event,
  type State,
} from '../../../src-core/games/mines/state.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { type Area, contains } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import type { Host, Pointer, Scene, SceneCommands } from '../../play/scene.ts';
import { setting } from '../../profile.ts';
import { withRemark } from '../../ui/words.ts';
import { faceOf, nameOf } from './faces.ts';
import { panelFacts, timeFigure } from './facts.ts';
import { explain, NO_HINT, ROLE_NAMES } from './hints.ts';
import { type Gesture, Mouse, pushedBy } from './mouse.ts';
import { FieldPicture, type Touch } from './picture.ts';
import { SecondHand } from './second-hand.ts';
import { SlowDealer } from './slow-dealer.ts';
import { EXPLOSION, MARK_SOUNDS, openingSound } from './sound.ts';

const LONG_PRESS_MS = 350;

export class MinesScene implements Scene<Event> {
  private picture: FieldPicture;
  private readonly slowDealer: SlowDealer;
  private readonly secondHand: SecondHand;
  private readonly mouse = new Mouse();
  /** The cell or the face that the pointer is over. */
  private target?: number | 'face';
  /** Whether the buttons that are held went down on the face. */
  private beganOnFace = false;
  /** The number that a held key is chording on. */
  private keyed?: number;
  /** Where the player last acted: changes spread from here, and a hint is sought near here. */
  private latest = 0;
  private flagging = false;
  private longPress = 0;
  private readonly host: Host<State, Action>;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.picture = new FieldPicture(area, host.state);
    this.secondHand = new SecondHand(host);
    this.slowDealer = new SlowDealer(host);
    this.slowDealer.follow();
  }

  get cells() {
    const hint = proofOn(this.host.state);
    return {
      grid: this.picture.grid,
      describe: (cell: number) => this.describe(cell),
      spotlight: hint ? cellsOfHint(hint) : undefined,
    };
  }

  /** The picture holds only flourishes, so nothing of the player's is lost with it. */
  resize(area: Area): void {
    this.picture = new FieldPicture(area, this.host.state);
  }

  show(events: readonly Event[]): void {
    for (const event of events) if ('cell' in event) this.latest = event.cell;
    const { state } = this.host;
    // The sentence goes with the signs that it speaks of.
    if (this.picture.roles.size > 0 && !state.hint) this.host.notify(undefined);
    this.picture.follow(state, this.latest);
    for (const event of events) this.react(event);
    this.slowDealer.follow();
  }

  draw(pen: Pen): void {
    this.picture.draw(pen, this.host.elapsed, this.touch());
    this.secondHand.follow();
  }

  facts() {
    return panelFacts(this.host.state);
  }

  staging() {
    return { figure: timeFigure(this.host.state, this.host.elapsed) };
  }

  private describe(cell: number) {
    const name = nameOf(faceOf(this.host.state, cell));
    const role = this.picture.roles.get(cell);
    return { name: role ? withRemark(name, ROLE_NAMES[role]) : name };
  }

  pointer(pointer: Pointer | undefined): void {
    const before = this.target;
    const target =
      pointer && (contains(this.picture.header.button, pointer) ? 'face' : this.picture.grid.cellAt(pointer));
    this.target = target;
    if (!pointer) this.mouse.armed = undefined;
    else if (pointer.pressed && pointer.pressed === pointer.held) this.beganOnFace = target === 'face';

    const gesture = pointer && this.mouse.follow(pointer);
    if (target !== before || pointer?.pressed || pointer?.released) {
      clearTimeout(this.longPress);
      if (pointer?.touch && pointer.held && this.mouse.armed)
        this.longPress = setTimeout(() => this.holdFinger(), LONG_PRESS_MS);
      this.host.redraw();
    }
    if (this.beganOnFace) {
      if (gesture === 'click' && target === 'face') this.host.run('new');
    } else if (gesture && typeof target === 'number' && this.host.active)
      this.perform(gesture === 'click' && this.flagging && this.isCovered(target) ? 'mark' : gesture, target);
  }

  private isCovered(cell: number): boolean {
    return this.host.state.covers[cell] !== Cover.open;
  }

  /** A long press does what a tap does not: it flags, or in flag mode opens. */
  private holdFinger(): void {
    const { target } = this;
    if (typeof target !== 'number' || this.beganOnFace || !this.host.active || !this.isCovered(target))
      return;
    this.mouse.armed = undefined;
    this.perform(this.flagging ? 'click' : 'mark', target);
  }

  /** Keys act as they go down, since a release also comes when play is interrupted. */
  control(name: string, down: boolean): void {
    const { cursorCell: cursor, state } = this.host;
    if (name === 'flag' && down) this.perform('mark', cursor);
    if (name !== 'choose') return;
    this.keyed = down && state.covers[cursor] === Cover.open ? cursor : undefined;
    if (down) this.perform('click', cursor);
    this.host.redraw();
  }

  commands(): SceneCommands {
    const flip = () => {
      this.flagging = !this.flagging;
      this.host.redraw();
    };
    return {
      hint: { enabled: this.host.state.phase === 'playing', run: () => this.hint() },
      flagging: { enabled: true, on: this.flagging, run: flip },
    };
  }

  dispose(): void {
    clearTimeout(this.longPress);
    this.secondHand.stop();
    this.slowDealer.stop();
  }

  private perform(gesture: Gesture, cell: number): void {
    const cover = this.host.state.covers[cell];
    if (gesture === 'mark') {
      const afterFlag = setting(QUESTION_MARKS) ? 'question' : 'blank';
      const mark = cover === Cover.blank ? 'flag' : cover === Cover.flag ? afterFlag : 'blank';
      this.host.play({ type: 'mark', cell, mark });
    } else this.host.play({ type: gesture === 'chord' || cover === Cover.open ? 'chord' : 'open', cell });
  }

  private touch(): Touch {
    const { host, target, keyed, beganOnFace } = this;
    const { armed } = this.mouse;
    const hovered = host.active && typeof target === 'number' ? target : undefined;
    const byMouse =
      armed && !beganOnFace && hovered !== undefined ? pushedBy(host.state, armed, hovered) : [];
    const byKey = keyed !== undefined && host.active ? pushedBy(host.state, 'chord', keyed) : [];
    return {
      hovered,
      pressed: [...byMouse, ...byKey],
      onFace: armed === 'click' && beganOnFace && target === 'face',
    };
  }

  private hint(): void {
    const { host } = this;
    const hint = host.state.hint ?? findHint(sightOf(host.state), this.latest);
    if (hint) host.play({ type: 'hint', hint });
    else host.notify(NO_HINT);
  }

  private react(event: Event): void {
    const { picture, host } = this;
    switch (event.type) {
      case 'opened':
        return playSound(openingSound(event.count));
      case 'marked':
        if (event.mark !== 'blank') picture.plant(event.cell);
        return playSound(MARK_SOUNDS[event.mark]);
      case 'exploded':
        picture.explode(event.cell);
        picture.hintPulse.start();
        return playSound(EXPLOSION);
      case 'hinted':
        picture.hintPulse.start();
        host.notify(explain(event.hint, host.state));
        return playSound(SOUNDS.hint);
      case 'won':
        return picture.celebrate();
    }
  }
}
