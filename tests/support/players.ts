import { bot2048 } from '../core/2048/bot.ts';
import { blocksBot } from '../core/blocks/bot.ts';
import { dodgeBot } from '../core/dodge/bot.ts';
import { linkBot } from '../core/link/bot.ts';
import { match3Bot } from '../core/match3/bot.ts';
import { mazeBot } from '../core/maze/bot.ts';
import { minesBot } from '../core/mines/bot.ts';
import { rpsBot } from '../core/rps/bot.ts';
import { snakeBot } from '../core/snake/bot.ts';
import { versusBot } from '../core/versus/bot.ts';

export const BOTS = {
  link: linkBot,
  match3: match3Bot,
  blocks: blocksBot,
  snake: snakeBot,
  mines: minesBot,
  dodge: dodgeBot,
  maze: mazeBot,
  2048: bot2048,
  rps: rpsBot,
  versus: versusBot,
};
