import { type Rival, RIVAL_NAMES } from '../../../src-core/games/rps/options.ts';
import { winsNeeded } from '../../../src-core/games/rps/rules.ts';
import { RECENT_ROUNDS, type Round, type State } from '../../../src-core/games/rps/state.ts';
import { phrase } from '../../../src-core/text.ts';
import { fillDisc, fillRounded } from '../../board/art.ts';
import { boxAround, grow, middleOf } from '../../board/geometry.ts';
import { paintText, type Pen, textWidth } from '../../board/pen.ts';
import { say } from '../../profile.ts';
import { look } from '../../theme.ts';
import { portraitSprite, roundSprite } from './art.ts';
import type { Layout } from './layout.ts';

const YOU = phrase('你', 'You');
/** How far from the middle the portraits stand. */
const SEAT = 57;

/** A lamp for each win that the match needs. One that is not lit is also smaller. */
function drawLamps(pen: Pen, layout: Layout, side: number, lit: number, count: number): void {
  const { accent, muted } = look.palette;
  for (let lamp = 0; lamp < count; lamp++) {
    const centre = layout.at(side * (SEAT - 10.5 - 4.2 * lamp), 11);
    const [radius, colour] = lamp < lit ? [layout.unit * 1.6, accent] : [layout.unit * 0.8, `${muted}80`];
    pen.shape(boxAround([centre], radius + 1), colour, (brush) =>
      fillDisc(brush, { ...centre, radius }, colour),
    );
  }
}

function drawSeat(pen: Pen, layout: Layout, state: State, who: Rival | 'you'): void {
  const side = who === 'you' ? -1 : 1;
  const [name, size] = [say(who === 'you' ? YOU : RIVAL_NAMES[who]), layout.size(3.7)];
  pen.sprite(portraitSprite(who, layout.size(14)), layout.at(side * SEAT, 8));
  const { x, y } = layout.at(side * (SEAT - 9), Number.isFinite(winsNeeded(state)) ? 5.5 : 8);
  pen.text(name, { x: x - (side * textWidth(name, size)) / 2, y }, { size, colour: look.palette.text });
  if (Number.isFinite(winsNeeded(state)))
    drawLamps(pen, layout, side, who === 'you' ? state.tally.won : state.tally.lost, winsNeeded(state));
}

export function drawScoreboard(pen: Pen, layout: Layout, state: State): void {
  drawSeat(pen, layout, state, 'you');
  drawSeat(pen, layout, state, state.options.rival);
  const text = `${state.tally.won} : ${state.tally.lost}`;
  const size = layout.size(Math.min(11, (30 * 100) / textWidth(text, 100)));
  pen.text(text, layout.at(0, 8), { size, colour: look.palette.highlight });
}

/** A speech bubble under the rival's portrait. */
export function drawRemark(pen: Pen, layout: Layout, text: string): void {
  const { ivory, ivoryEdge, ink } = look.palette;
  const size = layout.size(Math.min(3.7, (118 * 100) / textWidth(text, 100)));
  const [width, height] = [textWidth(text, size) + layout.size(6), layout.size(7.4)];
  const [corner, tip] = [layout.at(SEAT + 7, 17.6), layout.at(SEAT, 15.6)];
  const box = { x: corner.x - width, y: corner.y, width, height };
  pen.shape(grow(box, layout.size(2.5)), text, (brush) => {
    fillRounded(brush, { ...box, y: box.y + layout.size(0.6) }, height * 0.4, ivoryEdge);
    fillRounded(brush, box, height * 0.4, ivory);
    brush.beginPath();
    for (const { x, y } of [layout.at(SEAT - 2.2, 18), tip, layout.at(SEAT + 2.2, 18)]) brush.lineTo(x, y);
    brush.fill();
    paintText(brush, text, middleOf(box), { size, colour: ink });
  });
}

/** The last rounds, oldest first, in which to look for a habit. */
export function drawRecent(pen: Pen, layout: Layout, recent: readonly Round[]): void {
  const width = layout.size(6);
  const place = (index: number) => layout.at((index - (RECENT_ROUNDS - 1) / 2) * 6.2, 70);
  for (let index = 0; index < RECENT_ROUNDS; index++) {
    const round = recent.at(index);
    const centre = place(index);
    if (round) pen.sprite(roundSprite(round, width), centre);
    else {
      const [radius, colour] = [layout.unit * 0.5, `${look.palette.muted}60`];
      pen.shape(boxAround([centre], radius + 1), colour, (brush) =>
        fillDisc(brush, { ...centre, radius }, colour),
      );
    }
  }
  if (recent.length === 0) return;
  const style = { size: layout.size(3), colour: look.palette.muted };
  pen.text(say(phrase('对手', 'Rival')), layout.at(-43, 65.7), style);
  pen.text(say(YOU), layout.at(-43, 73.3), style);
}
