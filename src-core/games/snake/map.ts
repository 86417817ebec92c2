// The Adventure's map. A level's id never changes, and stars and tables go by it; its number is its place here.

export const STAGE_IDS: readonly number[] = Array.from({ length: 20 }, (_, index) => index + 1);

export const numberOf = (id: number) => STAGE_IDS.indexOf(id) + 1;
