import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PROTOCOL } from '../../src-core/lan.ts';

/** A guest that is not the app, and so can send anything. `parting` resolves to why the host hung up. */
export async function rawGuest(
  address: string,
  code: string,
  { name = 'Raw', protocol = PROTOCOL, ...options } = {},
) {
  const socket = new WebSocket(`ws://${address}`, options);
  const heard = [];
  socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())));
  const parting = new Promise((done) =>
    socket.on('close', (status, reason) => done(String(reason) || status)),
  );
  await once(socket, 'open');
  const send = (body: unknown) => socket.send(JSON.stringify(body));
  send({ protocol, code });
  send({ type: 'hello', name });
  return { socket, heard, parting, send };
}
