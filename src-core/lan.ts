import * as v from 'valibot';
import { playerNameSchema } from './profile/scores.ts';
import { keysOf, whole } from './schema.ts';
import { phrase } from './text.ts';

// What the main process, which holds the sockets, and a room in the page both know of the local network.

/** Copies play together only if this is the same. It goes up with any change to a room's messages, rules or dealers. */
export const PROTOCOL = 1;

/** Rooms listen on it by TCP, and answer searches on it by UDP. */
export const USUAL_PORT = 47_615;
export const CODE_DIGITS = 6;

/** Why a connection ended, as the guest is told. */
export const PARTINGS = {
  'bad-address': phrase(
    '地址不对，应该像 192.168.1.5:47615 这样。',
    'That is not an address. It should look like 192.168.1.5:47615.',
  ),
  confined: phrase(
    '这个地址不在 --lan-address 指定的网络里。',
    'That address is outside the network that --lan-address names.',
  ),
  refused: phrase('这个地址上没有房间。', 'There is no room at that address.'),
  lost: phrase(
    '连不上房主。请确认在同一个网络里，房主的防火墙也已放行。',
    'The host cannot be reached. Check that you share a network, and that their firewall lets the game through.',
  ),
  'wrong-code': phrase('房间码不对，它在房主的屏幕上。', "That code is wrong. It is on the host's screen."),
  'shut-out': phrase(
    '房间码错了太多次，请房主重新开房。',
    'Too many wrong codes. Ask the host to open a new room.',
  ),
  'update-guest': phrase(
    '你的版本比房主的旧，请先更新。',
    "Your version is older than the host's. You need to update.",
  ),
  'update-host': phrase(
    '房主的版本比你的旧，请房主更新。',
    "The host's version is older than yours. The host needs to update.",
  ),
  full: phrase('房间满了。', 'The room is full.'),
  started: phrase('这一场已经开始了，等打完再进吧。', 'The match has started. Join when it is over.'),
  removed: phrase('房主把你请出了房间。', 'The host has removed you from the room.'),
  left: phrase('房主离开了，房间已关闭。', 'The host has left, and the room is closed.'),
  malformed: phrase(
    '收到了读不懂的消息，连接已断开。',
    'A message could not be read, so the connection was closed.',
  ),
  'too-large': phrase('消息太大，连接已断开。', 'A message was too large, so the connection was closed.'),
  'too-many': phrase(
    '消息太频繁，连接已断开。',
    'There were too many messages, so the connection was closed.',
  ),
  illegal: phrase('有一步不合规则，连接已断开。', 'A move broke the rules, so the connection was closed.'),
};
export type Parting = keyof typeof PARTINGS;
export const partingSchema = v.picklist(keysOf(PARTINGS));

/** What a room tells those who search. Its code is no part of it. */
export const postingSchema = v.object({ name: playerNameSchema, people: whole(1, 99), playing: v.boolean() });
export type Posting = v.InferOutput<typeof postingSchema>;

export interface FoundRoom extends Posting {
  readonly address: string;
  readonly protocol: number;
}

export interface OpenRoom {
  /** As `ADDRESS:PORT`, the likeliest first. */
  readonly addresses: readonly string[];
  readonly code: string;
  readonly portWasBusy: boolean;
  /** Whether a search finds it. */
  readonly findable: boolean;
}

/** A `peer` is the number of one connection. A guest's has passed the check of its code before it is heard. */
export type LanEvent =
  | { readonly type: 'message'; readonly peer: number; readonly body: unknown }
  | { readonly type: 'closed'; readonly peer: number; readonly parting: Parting }
  | { readonly type: 'rooms'; readonly rooms: readonly FoundRoom[] };

/** Text as an input method types it: full-width digits and marks, and stray spaces. */
export const asTyped = (text: string) => text.normalize('NFKC').replaceAll('。', '.').replaceAll(/\s/g, '');

export function parseAddress(text: string): { host: string; port: number } | undefined {
  const found = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})(?::(\d{1,5}))?$/.exec(asTyped(text));
  if (!found) return undefined;
  const [parts, port] = [found.slice(1, 5).map(Number), Number(found.at(5) ?? USUAL_PORT)];
  return parts.every((part) => part < 256) && port > 0 && port < 65_536
    ? { host: parts.join('.'), port }
    : undefined;
}
