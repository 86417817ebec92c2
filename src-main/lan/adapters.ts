import { networkInterfaces } from 'node:os';

export interface Adapter {
  readonly address: string;
  readonly netmask: string;
  readonly internal: boolean;
}

const numberOf = (address: string) => address.split('.').reduce((sum, part) => (sum << 8) | Number(part), 0);

export const reaches = ({ address, netmask }: Adapter, other: string) =>
  ((numberOf(address) ^ numberOf(other)) & numberOf(netmask)) === 0;

/** Loopback has no broadcasts, and only this machine is on it. */
export function broadcastOf({ address, netmask, internal }: Adapter): string {
  const all = numberOf(address) | ~numberOf(netmask);
  return internal ? address : [24, 16, 8, 0].map((shift) => (all >>> shift) & 255).join('.');
}

/** Home routers give out the first of these ranges, and VPNs and virtual machines mostly the others. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^172\./, /^(?!169\.254\.)/, /./];
const rankOf = ({ address }: Adapter) => LIKELIEST.findIndex((range) => range.test(address));

/** The one adapter that has the address `only`; or every adapter that leads out, and failing that loopback. */
export function adapters(only?: string): Adapter[] {
  const all = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family }) => family === 'IPv4'),
  );
  if (only !== undefined)
    return all
      .filter((one) => one.address === only || (one.internal && reaches(one, only)))
      .map((one) => ({ ...one, address: only }));
  const outward = all.filter(({ internal }) => !internal).toSorted((a, b) => rankOf(a) - rankOf(b));
  return outward.length > 0 ? outward : all;
}
