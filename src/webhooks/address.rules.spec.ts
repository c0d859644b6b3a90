import { refusalFrom } from '../core/refusal';
import type { WebhookPolicy } from '../core/webhook';
import { assertAllowed } from './address.rules';

/** These are only strings: the rule looks no name up, and connects to nothing. */
const codeFor = (address: string, policy: WebhookPolicy) =>
  refusalFrom(() => assertAllowed(address, policy))?.code ?? 'allowed';

it.each([
  'https://bot.example/paymaster',
  'https://user:password@bot.example:8443/?key=1',
  'https://localhost.example/',
  'https://1.2.3.4/',
  'https://[2a00::1]/',
])('allows %s by default', (address) => {
  expect([codeFor(address, 'public'), codeFor(address, 'any'), codeFor(address, 'off')]).toEqual([
    'allowed',
    'allowed',
    'address_not_allowed',
  ]);
});

it.each([
  'http://bot.example/',
  ...[
    ...['localhost', 'LOCALHOST.', 'bot.localhost', 'printer', 'printer.local', 'db.internal'],
    ...['127.0.0.1', '127.1', '0x7f.1', '2130706433', '0177.0.0.1', '①②⑦.0.0.1', '0.0.0.0'],
    ...['10.0.0.1', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
    ...['[::1]', '[::]', '[::ffff:127.0.0.1]', '[::127.0.0.1]', '[64:ff9b::a00:1]'],
    ...['[fe80::1]', '[fd00::1]', '[2002:a00:1::]', 'bot.example@127.0.0.1'],
  ].map((host) => `https://${host}/`),
])('allows %s only if any address will do', (address) => {
  expect([codeFor(address, 'public'), codeFor(address, 'any')]).toEqual([
    'address_not_allowed',
    'allowed',
  ]);
});

it.each([
  ['ftp://bot.example/', 'address_not_allowed'],
  ['file:///tmp/hook', 'address_not_allowed'],
  ['bot.example/paymaster', 'invalid_request'],
  ['https://', 'invalid_request'],
])('never allows %s', (address, code) => {
  expect([codeFor(address, 'public'), codeFor(address, 'any')]).toEqual([code, code]);
});
