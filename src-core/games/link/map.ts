// The Adventure's map. A level's id never changes, and stars and tables go by it; its number is its place here.

/** Levels 1 to 36 have no obstacles, and the others stand between them. */
export const LEVEL_IDS: readonly number[] = [
  ...Array.from({ length: 35 }, (_, index) => [1 + index, 37 + index]).flat(),
  72,
  36,
];

export const LEVEL_COUNT = LEVEL_IDS.length;
export const LEVELS_PER_CHAPTER = 12;

/** From 1, as on the map. */
export const numberOf = (id: number) => LEVEL_IDS.indexOf(id) + 1;
/** From 0. */
export const chapterOf = (number: number) => Math.max(0, Math.ceil(number / LEVELS_PER_CHAPTER) - 1);
