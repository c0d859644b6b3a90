import { type AddressInfo, BlockList, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(ip: string): boolean {
  return LOOPBACK.check(ip, isIPv6(ip) ? 'ipv6' : 'ipv4');
}

export function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where a browser on the server's own machine finds it. */
export function ownOrigin(host: string, port: number): string {
  return originOf(EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host, port);
}

/** Where other devices may find the server, the likeliest first. */
export function networkOrigins(
  { address: bound, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  const own = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
  return (EVERY_INTERFACE.includes(bound) ? own : [bound])
    .filter((address) => !isLoopback(address))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((address) => originOf(address, port));
}

/** Wifi routers give out 192.168 and 10 addresses. Most others are a container's or a VPN's. */
function rankOf(address: string): number {
  return address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2;
}
