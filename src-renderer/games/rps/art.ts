import PICTURES from '../../../assets/pictures/rps.pictures';
import type { Hand, Verdict } from '../../../src-core/games/rps/hands.ts';
import type { Rival } from '../../../src-core/games/rps/options.ts';
import { verdictOn } from '../../../src-core/games/rps/rules.ts';
import type { Round } from '../../../src-core/games/rps/state.ts';
import {
  fillDisc,
  fillRounded,
  gradientDown,
  paintGlow,
  paintSlab,
  shade,
  strokeThrough,
  withStops,
} from '../../board/art.ts';
import { middleOf } from '../../board/geometry.ts';
import { paintText } from '../../board/pen.ts';
import { paintPicture } from '../../board/pictures.ts';
import { type Sprite, sprite } from '../../board/sprites.ts';
import { HUES, look } from '../../theme.ts';
import { paintHand, paintRaisedHand } from './hand-art.ts';

export const RIVAL_LOOKS = {
  random: { picture: PICTURES['monkey-face'], colour: HUES.green },
  habit: { picture: PICTURES.bear, colour: HUES.red },
  mind: { picture: PICTURES.fox, colour: HUES.purple },
};
export const YOUR_COLOUR = HUES.blue;

/** A hand in its sleeve, with the wrist in the sprite's middle. It points right if `facing` is 1, and left if -1. */
export const armSprite = (hand: Hand, size: number, colour: string, facing: number, open = 1): Sprite =>
  sprite(`rps arm ${hand} ${colour} ${facing} ${open}`, 2 * size, 1.1 * size, (brush) => {
    brush.translate(size, 0.55 * size);
    brush.scale(facing * size, size);
    paintHand(brush, hand, open);
    const sleeve = { x: -0.8, y: -0.22, width: 0.75, height: 0.44 };
    fillRounded(
      brush,
      sleeve,
      0.03,
      gradientDown(brush, sleeve, shade(colour, 0.2), colour, shade(colour, -0.3)),
    );
    const cuff = { x: -0.14, y: -0.255, width: 0.17, height: 0.51 };
    fillRounded(
      brush,
      cuff,
      0.06,
      gradientDown(brush, cuff, look.palette.ivory, look.palette.ivoryShade, look.palette.ivoryEdge),
    );
    fillDisc(brush, { x: -0.055, y: 0.14, radius: 0.035 }, shade(colour, -0.15));
    // The sleeve fades away, since the arm ends in mid-air.
    brush.globalCompositeOperation = 'destination-out';
    brush.fillStyle = withStops(brush.createLinearGradient(-0.78, 0, -0.3, 0), ['#000', '#0000']);
    brush.fillRect(-1, -0.5, 0.7, 1);
  });

/** The rays behind the hand that has won. */
export const raysSprite = (radius: number): Sprite =>
  sprite('rps rays', 2 * radius, 2 * radius, (brush) => {
    const colour = look.palette.name === 'dark' ? look.palette.accent : HUES.orange;
    brush.translate(radius, radius);
    paintGlow(brush, radius, `${colour}50`, `${colour}00`);
    brush.beginPath();
    for (let ray = 0; ray < 14; ray++) {
      brush.moveTo(0, 0);
      brush.arc(0, 0, radius, (ray * Math.PI) / 7, ((ray + 0.5) * Math.PI) / 7);
    }
    brush.clip();
    paintGlow(brush, radius, `${colour}c0`, `${colour}60`, `${colour}00`);
  });

export const portraitSprite = (rival: Rival | 'you', size: number): Sprite =>
  sprite(`rps portrait ${rival}`, size, size, (brush) => {
    const { picture, colour } =
      rival === 'you' ? { picture: PICTURES.panda, colour: YOUR_COLOUR } : RIVAL_LOOKS[rival];
    const centre = { x: size / 2, y: size / 2 };
    fillDisc(brush, { ...centre, radius: size / 2 }, colour);
    fillDisc(brush, { ...centre, radius: size * 0.44 }, shade(colour, 0.7));
    paintPicture(brush, picture, centre, size * 0.68);
  });

/** One of the three cards to throw with. */
export const cardSprite = (
  hand: Hand,
  width: number,
  height: number,
  name: string,
  key: string,
  lit: boolean,
): Sprite =>
  sprite(`rps card ${hand} ${name} ${key} ${lit}`, width, height, (brush) => {
    const { ivory, ivoryShade, ivoryEdge, accent, ink } = look.palette;
    const box = { x: width * 0.08, y: height * 0.05, width: width * 0.84, height: height * 0.83 };
    const colours = lit
      ? { top: ivory, bottom: shade(accent, 0.45), edge: shade(accent, -0.2) }
      : { top: ivory, bottom: ivoryShade, edge: ivoryEdge };
    const face = paintSlab(brush, box, colours);
    const { x } = middleOf(face);
    paintRaisedHand(brush, hand, { x, y: face.y + face.height * 0.39 }, face.height * 0.6);
    paintText(
      brush,
      name,
      { x, y: face.y + face.height * 0.83 },
      { size: Math.round(width * 0.135), colour: ink },
    );
    const corner = { x: face.x + width * 0.11, y: face.y + width * 0.12 };
    const size = Math.round(width * (key.length > 2 ? 0.07 : 0.115));
    paintText(brush, key, corner, { size, colour: `${ink}a0` });
  });

/** A tick, a cross and a dash, in a square from -1 to 1. */
const SIGNS: Record<Verdict, number[][][]> = {
  won: [
    [
      [-1, 0.1],
      [-0.3, 0.75],
      [1, -0.7],
    ],
  ],
  lost: [
    [
      [-0.8, -0.8],
      [0.8, 0.8],
    ],
    [
      [0.8, -0.8],
      [-0.8, 0.8],
    ],
  ],
  drawn: [
    [
      [-0.9, 0],
      [0.9, 0],
    ],
  ],
};

export const verdictColour = (verdict: Verdict) =>
  ({ won: look.palette.good, lost: look.palette.danger, drawn: look.palette.muted })[verdict];

/** A past round: the rival's hand above, the player's below, and the verdict between them. */
export const roundSprite = (round: Round, width: number): Sprite =>
  sprite(
    `rps round ${round === 'missed' ? round : `${round.you} ${round.rival}`}`,
    width,
    width * 2.2,
    (brush) => {
      const [x, verdict] = [width / 2, verdictOn(round)];
      fillRounded(
        brush,
        { x: width * 0.05, y: 0, width: width * 0.9, height: width * 2.2 },
        width * 0.22,
        look.palette.name === 'dark' ? look.palette.raised : look.palette.surface,
      );
      if (round !== 'missed') {
        paintRaisedHand(brush, round.rival, { x, y: width * 0.46 }, width * 0.7);
        paintRaisedHand(brush, round.you, { x, y: width * 1.74 }, width * 0.7);
      }
      for (const stroke of SIGNS[verdict]) {
        const points = stroke.map(([across, down]) => ({
          x: x + across * width * 0.16,
          y: width * (1.1 + down * 0.16),
        }));
        strokeThrough(brush, points, verdictColour(verdict), width * 0.1);
      }
    },
  );
