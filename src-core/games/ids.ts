/** In the order of the Games menu. The keys of an object cannot give it, since one that is a number comes first. */
export const GAME_IDS = [
  'link',
  'match3',
  'blocks',
  'snake',
  'mines',
  '2048',
  'dodge',
  'rps',
  'maze',
  'versus',
] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The game that rooms on the local network are opened for. */
export const ROOM_GAME: GameId = 'versus';
