import { ITEM_IDS, type Item } from '../../../../src-core/games/link/versus/items.ts';
import { itemMove } from '../../../../src-core/games/link/versus/moves.ts';
import { canAimAt, leadingOpponent } from '../../../../src-core/games/link/versus/placings.ts';
import { countOf } from '../../../../src-core/games/link/versus/seat.ts';
import type { Action, Event, Seat, State } from '../../../../src-core/games/link/versus/state.ts';
import { effectOn, isRacing, MS } from '../../../../src-core/games/link/versus/timing.ts';
import { COMBO } from '../../../../src-core/games/link/terms.ts';
import { phrase } from '../../../../src-core/text.ts';
import { SOUNDS } from '../../../audio/sounds.ts';
import { playSound } from '../../../audio/synth.ts';
import type { Area, Point } from '../../../board/geometry.ts';
import type { Pen } from '../../../board/pen.ts';
import { BUTTONS, type Host, type Pointer, type Scene, type SceneCommand } from '../../../play/scene.ts';
import { describeCell } from '../describe.ts';
import { comboFact } from '../facts.ts';
import { BoardPicture } from '../picture.ts';
import { showEvents } from '../reactions.ts';
import { placeOf } from '../staging.ts';
import { facesWithItems } from './art.ts';
import { showSeatEvent } from './reactions.ts';
import { useRoom } from './room/store.ts';
import { MATCH_SOUNDS } from './sound.ts';
import { drawCount, drawFrost, veiled } from './veils.ts';
import { bannerOf, figureOf, seatName } from './words.ts';

const RECONNECTING = {
  title: phrase('和房主断线了', 'The host is out of reach'),
  text: phrase('正在重连，座位保留 30 秒…', 'Reconnecting. Your seat is kept for 30 seconds…'),
};

/** The player's own board in a match. The rivals' stand around it: see `Rivals`. */
export class MatchScene implements Scene<Event> {
  /** The rival whose board was clicked. */
  private aimed?: number;
  private picture?: BoardPicture;
  /** Where the player is looking: at the pointer, or without one at the cursor. */
  private eye?: Point;
  private counting: boolean;
  private readonly host: Host<State, Action>;
  private area: Area;

  constructor(host: Host<State, Action>, area: Area) {
    this.host = host;
    this.area = area;
    this.counting = host.state.now < MS.countIn;
    this.layOut();
  }

  private get seat(): Seat | undefined {
    return this.host.state.seats.at(this.host.state.options.me);
  }

  private get effect() {
    return this.seat && this.host.state.phase === 'playing'
      ? effectOn(this.seat, this.host.state.now)
      : undefined;
  }

  private get cutOff(): boolean {
    return this.host.live && this.host.state.phase === 'playing' && useRoom.getState().reconnecting;
  }

  private get canAct(): boolean {
    return (
      this.host.active && !this.counting && !this.cutOff && this.seat !== undefined && isRacing(this.seat)
    );
  }

  /** Whom a thrown item would go to. */
  get target(): number | undefined {
    const { state } = this.host;
    const { me } = state.options;
    return this.aimed !== undefined && canAimAt(state, me, this.aimed)
      ? this.aimed
      : leadingOpponent(state, me);
  }

  get cells() {
    const { picture } = this;
    if (!picture) return undefined;
    const { board, hint } = picture.state;
    const frozen = this.effect === 'freeze' ? { ...picture.state, ice: board.cells } : undefined;
    return {
      grid: picture.grid,
      describe: (cell: number) => describeCell(frozen ?? picture.state, cell, picture.faceOf),
      spotlight: hint?.pair.map((tile) => board.cells.indexOf(tile)),
    };
  }

  resize(area: Area): void {
    this.area = area;
    this.picture?.resize(area);
  }

  followSettings(): void {
    if (this.picture) this.picture.faceOf = facesWithItems(this.picture.state);
  }

  show(events: readonly Event[]): void {
    const { me } = this.host.state.options;
    this.counting = this.host.state.now < MS.countIn;
    if (!this.picture) this.layOut();
    const own = events.flatMap((event) => (event.type === 'board' && event.seat === me ? event.event : []));
    const before = this.picture?.state;
    this.look(own);
    for (const event of events) {
      if (event.type === 'count') this.showCount(event.number);
      else if (event.type === 'threw' && event.target === me) playSound(MATCH_SOUNDS.incoming);
      else if (event.type !== 'dealt' && event.seat === me) {
        if (this.picture && this.seat)
          showSeatEvent(this.picture, this.seat, event, before?.board.cells ?? []);
      } else if (event.type === 'out') this.showOut(event.seat);
    }
  }

  draw(pen: Pen): void {
    const { picture, host } = this;
    picture?.draw(pen, true);
    if (picture && this.effect === 'freeze') drawFrost(pen, picture.grid, picture.state);
    if (picture && this.counting && host.state.phase === 'playing')
      drawCount(pen, picture.grid, Math.ceil((MS.countIn - host.state.now) / 1000));
  }

  staging() {
    const { state } = this.host;
    return {
      place: this.seat && placeOf(this.seat.play.options),
      banner: this.cutOff ? RECONNECTING : bannerOf(state),
      figure: figureOf(state),
    };
  }

  facts() {
    const { seat, host } = this;
    return [comboFact(seat && host.state.now - seat.pairedAt <= COMBO.withinMs ? seat.play.combo : 0)];
  }

  pointer(pointer: Pointer | undefined): void {
    const { picture } = this;
    if (!picture) return;
    const tile = pointer && this.canAct ? picture.tileAt(pointer) : 0;
    // A finger that lifts leaves the eye where it was.
    this.eye = pointer ?? this.eye;
    if (tile !== picture.hovered || this.effect === 'blindfold') {
      picture.hovered = tile;
      this.look();
      this.host.redraw();
    }
    if (pointer?.pressed === BUTTONS.left && tile) this.choose(tile);
  }

  control(name: string, down: boolean): void {
    const item = ITEM_IDS.find((id) => id === name);
    if (!down) return;
    if (item) return this.use(item);
    if (name === 'aim') return this.aimAtNext();
    this.eye = undefined;
    this.look();
    const tile = this.seat?.play.board.cells[this.host.cursorCell];
    if (name === 'choose' && tile) this.choose(tile);
  }

  commands() {
    const command = (item: Item): SceneCommand => ({
      enabled: this.canUse(item),
      ownButton: true,
      run: () => this.use(item),
    });
    return this.host.state.options.items ? { hint: command('compass'), shuffle: command('reshuffle') } : {};
  }

  canUse(item: Item): boolean {
    const { seat } = this;
    return seat !== undefined && !this.counting && isRacing(seat) && countOf(seat, item) > 0;
  }

  use(item: Item): void {
    const { host } = this;
    if (!this.canAct) return;
    // A second compass would only show the same pair again.
    if (item === 'compass' && this.seat?.play.hint && !this.seat.play.hint.old)
      return this.picture?.hintPulse.start();
    const move = this.canUse(item) && itemMove(host.state, host.state.options.me, item, this.aimed);
    if (!move || !host.play(move)) playSound(SOUNDS.refuse);
  }

  /** A second click on the same rival goes back to aiming at the leader. */
  aimAt(seat: number): void {
    this.aimed = seat === this.aimed ? undefined : seat;
    playSound(SOUNDS.choose);
    this.host.redraw();
  }

  private aimAtNext(): void {
    const { state } = this.host;
    const targets = [...state.seats.keys()].filter((seat) => canAimAt(state, state.options.me, seat));
    const next = targets.find((seat) => seat > (this.target ?? -1)) ?? targets.at(0);
    if (next !== undefined) this.aimAt(next);
  }

  private layOut(): void {
    if (!this.seat) return;
    this.picture = new BoardPicture(this.area, this.seat.play);
    this.followSettings();
    this.look();
  }

  /** Brings the picture to what the player can see now. */
  private look(events: Parameters<typeof showEvents>[2] = []): void {
    const { picture, seat, host } = this;
    if (!picture || !seat) return;
    const { grid } = picture;
    const eye = this.counting ? undefined : (this.eye ?? grid.centre(host.cursorCell));
    const covered = this.counting || (this.effect === 'blindfold' && host.live);
    const seen = covered ? veiled(seat.play, grid, eye) : seat.play;
    if (seen !== picture.state) showEvents(picture, seen, events, host);
  }

  private choose(tile: number): void {
    const { state } = this.host;
    if (this.canAct && !this.host.play({ type: 'choose', seat: state.options.me, at: state.now, tile }))
      playSound(SOUNDS.refuse);
  }

  private showCount(number: number): void {
    playSound(number > 0 ? MATCH_SOUNDS.count : MATCH_SOUNDS.go);
    if (number === 0) this.picture?.arrival.start();
  }

  private showOut(seat: number): void {
    const name = seatName(this.host.state, seat);
    this.host.notify(phrase(`${name.zh} 出局了`, `${name.en} is out`));
    playSound(MATCH_SOUNDS.out);
  }
}
