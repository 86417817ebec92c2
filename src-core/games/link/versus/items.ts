import { keysOf } from '../../../schema.ts';
import { phrase } from '../../../text.ts';

/** In the order of their keys. One that `lasts` is thrown, and stays on its target for so many milliseconds. */
export const ITEMS = {
  compass: { name: phrase('指南针', 'Compass'), text: phrase('指出一对能消的牌', 'Shows a pair') },
  reshuffle: {
    name: phrase('重列', 'Reshuffle'),
    text: phrase('把剩下的牌重新排列', 'Rearranges your tiles'),
  },
  bomb: { name: phrase('炸弹', 'Bomb'), text: phrase('直接炸掉一对', 'Removes a pair') },
  alarm: {
    name: phrase('闹钟', 'Alarm clock'),
    text: phrase('解除或挡下一个道具，补满 30 秒', 'Ends or stops an item, and refills the 30 seconds'),
  },
  freeze: {
    name: phrase('禁手', 'Freeze'),
    text: phrase('对手 3 秒不能消', 'No pairs for 3 seconds'),
    lasts: 3000,
  },
  blindfold: {
    name: phrase('蒙眼', 'Blindfold'),
    text: phrase('对手 4 秒只看得见指针附近', 'For 4 seconds only tiles near the pointer show'),
    lasts: 4000,
  },
  mirror: {
    name: phrase('镜子', 'Mirror'),
    text: phrase('对手的棋盘左右翻转', 'Turns the board over, left to right'),
    lasts: 0,
  },
  obstacles: {
    name: phrase('障碍', 'Obstacles'),
    text: phrase('给对手添三对牌', 'Adds up to three pairs'),
    lasts: 0,
  },
};
export type Item = keyof typeof ITEMS;
export const ITEM_IDS = keysOf(ITEMS);

export const THROWN_IDS = ['freeze', 'blindfold', 'mirror', 'obstacles'] as const satisfies Item[];
export type Thrown = (typeof THROWN_IDS)[number];
export const isThrown = (item: Item): item is Thrown => 'lasts' in ITEMS[item];

export const MOST_OF_AN_ITEM = 3;
export const FIRST_ITEMS: Partial<Record<Item, number>> = { compass: 2, reshuffle: 2 };

/** Tiles of this kind and above show items. */
export const FIRST_ITEM_KIND = 101;
export const kindOfItem = (item: Item) => FIRST_ITEM_KIND + ITEM_IDS.indexOf(item);
export const itemOfKind = (kind: number): Item | undefined =>
  kind < FIRST_ITEM_KIND ? undefined : ITEM_IDS.at(kind - FIRST_ITEM_KIND);
