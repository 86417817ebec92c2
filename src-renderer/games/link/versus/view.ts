import { versus } from '../../../../src-core/games/link/versus/game.ts';
import type { Options } from '../../../../src-core/games/link/versus/options.ts';
import { RATING, titleOf, TITLES } from '../../../../src-core/games/link/versus/rating.ts';
import type { Action, Event, State } from '../../../../src-core/games/link/versus/state.ts';
import { joined, phrase } from '../../../../src-core/text.ts';
import type { GameView, HomeCard } from '../../../play/view.ts';
import { progress } from '../../../profile.ts';
import { TUNES } from '../tunes.ts';
import { linkView } from '../view.ts';
import { PICTURES } from './art.ts';
import { Details } from './Details.tsx';
import { again, resultOf } from './result.tsx';
import { Rivals } from './Rivals.tsx';
import { RoomPage } from './room/RoomPage.tsx';
import { closeRoom, hasCompany, hear, openRoom } from './room/visit.ts';
import { Rules } from './Rules.tsx';
import { MatchScene } from './scene.ts';
import { Setup } from './Setup.tsx';

function homeCards(): HomeCard[] {
  const { rating, matches } = progress(RATING);
  const card = { game: versus.id, mode: 'computer' };
  return [
    {
      ...card,
      name: versus.name,
      picture: PICTURES['chequered-flag'],
      place: 'desert',
      opens: 'game',
      line:
        matches > 0
          ? joined(titleOf(rating).name, String(rating))
          : phrase('六人同台，看谁手快', 'Six players, one deal'),
    },
    {
      ...card,
      name: phrase('约战', 'Friends'),
      picture: PICTURES.handshake,
      opens: 'setup',
      line: phrase('联机或自选', 'Or pick rivals'),
    },
  ];
}

function standing() {
  const { rating, best } = progress(RATING);
  const next = TITLES.find(({ from }) => from > rating);
  return [
    { label: phrase('积分', 'Rating'), value: joined(titleOf(rating).name, String(rating)), goal: true },
    ...(next
      ? [{ label: phrase('下一个称号', 'Next title'), value: joined(next.name, String(next.from)) }]
      : []),
    { label: phrase('最高积分', 'Highest rating'), value: best },
  ];
}

export const versusView: GameView<Options, State, Action, Event> = {
  game: versus,
  icon: PICTURES['chequered-flag'],
  music: TUNES.fair,
  createScene: (host, area) => new MatchScene(host, area),
  result: resultOf,
  again,
  prepare: () => linkView.prepare?.(),
  previews: linkView.previews,
  homeCards,
  standing,
  room: { open: openRoom, hear, close: closeRoom, hasCompany, Page: RoomPage },
  Surround: Rivals,
  Details,
  Setup,
  Rules,
};
