import PICTURES from '../../../assets/pictures/snake.pictures';
import { snake } from '../../../src-core/games/snake/game.ts';
import type { Options } from '../../../src-core/games/snake/options.ts';
import { SKIN } from '../../../src-core/games/snake/skins.ts';
import type { Action, Event, State } from '../../../src-core/games/snake/state.ts';
import type { GameView } from '../../play/view.ts';
import { journey } from './journey.tsx';
import { resultOf } from './result.tsx';
import { Rules } from './Rules.tsx';
import { SnakeScene } from './scene.ts';
import { Setup } from './Setup.tsx';
import { Skins } from './Skins.tsx';
import { MUSIC } from './sound.ts';

export const snakeView: GameView<Options, State, Action, Event> = {
  game: snake,
  icon: PICTURES.snake,
  music: MUSIC,
  glides: true,
  steersDuringCountIn: true,
  createScene: (host, area) => new SnakeScene(host, area),
  result: resultOf,
  map: { mode: 'adventure', journey },
  previews: { [SKIN.key]: Skins },
  Setup,
  Rules,
};
