import { parseBoard } from '../../../src-core/board-file/read.ts';
import { versus } from '../../../src-core/games/link/versus/game.ts';
import { itemMove } from '../../../src-core/games/link/versus/moves.ts';
import { Playthrough } from '../../../src-core/play/playthrough.ts';
import { begin } from '../../support/bots.ts';
import { optionsFor } from './matches.ts';

/** A match between people on a board drawn as text, at the end of its count-in. Each seat holds `items`. */
export function matchOn(picture: string, { seats = 2, items = {}, ...more } = {}) {
  const { board } = parseBoard(picture.replaceAll('/', '\n'));
  const blank = begin(versus, optionsFor(Array(seats).fill(''), more)).snapshot();
  const { state } = versus.act(versus.start(blank.options, 1), {
    type: 'deal',
    seed: 1,
    board,
    solution: [],
  });
  const armed = state.seats.map((seat) => ({ ...seat, items: { ...seat.items, ...items } }));
  const match = Playthrough.resume(versus, { ...blank, state: { ...state, seats: armed } });
  match.advance(3000);
  return Object.assign(match, {
    /** Tiles are named by the cells that they were dealt on, from 1. */
    pair: (seat: number, a: number, b: number) =>
      match.play({ type: 'pair', seat, at: match.state.now, pair: [a, b] }),
    use: (seat: number, item, aim?: number) => match.play(itemMove(match.state, seat, item, aim)),
  });
}
