import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { USUAL_PORT } from '../../src-core/lan.ts';
import { LIMITS } from './connection.ts';

const CONNECTIONS = { most: 24, fromOneAddress: 12 };
/** How long a connection may take to become a WebSocket. */
const HANDSHAKE_MS = 5000;

/** Listens for guests on the usual port, or on any that is free if that one is busy. */
export async function listenForGuests(
  address: string,
  onGuest: (socket: WebSocket, from: string) => void,
): Promise<{ server: Server; port: number }> {
  const server = createServer(
    { requestTimeout: HANDSHAKE_MS, headersTimeout: HANDSHAKE_MS, connectionsCheckingInterval: 1000 },
    (_request, response) => response.writeHead(426, { connection: 'close' }).end(),
  );
  server.maxConnections = CONNECTIONS.most;
  const open = new Map<string | undefined, number>();
  server.on('connection', (socket) => {
    const { remoteAddress: from } = socket;
    const count = (change: number) => open.set(from, (open.get(from) ?? 0) + change).get(from) ?? 0;
    socket.once('close', () => count(-1));
    if (count(1) > CONNECTIONS.fromOneAddress) socket.destroy();
  });
  const upgrader = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.guest.bytes,
    perMessageDeflate: false,
    // Only a web page sends an origin.
    verifyClient: ({ req }: { req: IncomingMessage }) => req.headers.origin === undefined,
  });
  server.on('upgrade', (request, socket, head) =>
    upgrader.handleUpgrade(request, socket, head, (guest) =>
      onGuest(guest, request.socket.remoteAddress ?? ''),
    ),
  );
  const listen = (port: number) => once(server.listen(port, address), 'listening');
  await listen(USUAL_PORT).catch(() => listen(0));
  const bound = server.address();
  return { server, port: typeof bound === 'object' && bound ? bound.port : USUAL_PORT };
}
