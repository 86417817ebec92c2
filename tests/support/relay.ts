import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between guests and a host on loopback. It delays what passes, counts it, and can be cut. */
export async function openRelay(hostAddress: string, delayMs = 0) {
  const sockets = new Set<Socket>();
  const relay = {
    address: '',
    bytes: 0,
    isCut: false,
    cut() {
      relay.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      relay.cut();
      server.close();
    },
  };
  const later = (work: () => void) => (delayMs > 0 ? setTimeout(work, delayMs) : work());
  const server = createServer({ noDelay: true }, (guest) => {
    if (relay.isCut) return void guest.destroy();
    const host = connect({ host: '127.0.0.1', port: Number(hostAddress.split(':')[1]), noDelay: true });
    for (const [from, to] of [
      [guest, host],
      [host, guest],
    ]) {
      sockets.add(from);
      from.on('data', (data) => {
        relay.bytes += data.length;
        later(() => to.write(data));
      });
      from.on('error', () => {}).on('close', () => later(() => to.end()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return relay;
}
