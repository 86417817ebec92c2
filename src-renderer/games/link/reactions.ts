import { FUSE_COST_MS } from '../../../src-core/games/link/rules.ts';
import type { Event, State } from '../../../src-core/games/link/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import { announceReshuffle } from '../../play/reshuffle.ts';
import type { Host } from '../../play/scene.ts';
import { say } from '../../profile.ts';
import { HUES } from '../../theme.ts';
import { comboText } from '../../ui/words.ts';
import type { BoardPicture } from './picture.ts';
import { BANG, pairSound, THAW } from './sound.ts';

type Teller = Pick<Host<never, never>, 'notify'>;

const EARNED = {
  hints: phrase('连击奖励：提示 +1', 'Combo reward: one more hint'),
  shuffles: phrase('连击奖励：重排 +1', 'Combo reward: one more reshuffle'),
};

function showPair(picture: BoardPicture, { pair, route, points, combo }: Event & { type: 'paired' }): void {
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

function react(picture: BoardPicture, event: Event, host: Teller): void {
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
      const sign = picture.state.options.seconds > 0 ? '−' : '+';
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

/** Takes a picture on to a new state, with the animation and the sound of what led there. */
export function showEvents(
  picture: BoardPicture,
  state: State,
  events: readonly Event[],
  host: Teller,
): void {
  for (const event of events) if (event.type === 'paired') showPair(picture, event);
  picture.follow(
    state,
    events.some(({ type }) => type === 'dealt' || type === 'shuffled'),
  );
  for (const event of events) react(picture, event, host);
}
