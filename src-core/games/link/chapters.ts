import { phrase } from '../../text.ts';

/** The Adventure's places in their order, and the stars that unlock each one's backdrop for the other modes. */
export const CHAPTERS = [
  { place: 'bamboo', name: phrase('青青竹林', 'Bamboo Grove'), stars: 6 },
  { place: 'pond', name: phrase('荷塘月色', 'Lotus Pond'), stars: 30 },
  { place: 'peaks', name: phrase('千里雪山', 'Snow Peaks'), stars: 55 },
  { place: 'desert', name: phrase('大漠长河', 'Great Desert'), stars: 80 },
  { place: 'fair', name: phrase('元宵灯会', 'Lantern Fair'), stars: 110 },
  { place: 'moon', name: phrase('广寒月宫', 'Moon Palace'), stars: 140 },
] as const;
