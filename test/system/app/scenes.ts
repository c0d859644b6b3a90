import { newLeague } from '../../support/league';
import type { App, Device } from './harness';

/** Two companies that each field a Sentry and a Scout. */
export async function rivals(app: App, rules?: object) {
  const league = await newLeague(app.server, { rules });
  const own = await league.company('Iron Magpies', ['sentry', 'scout']);
  const rival = await league.company('Dust Devils', ['sentry', 'scout']);
  return { league, own, rival };
}

/** Opens a screen on a new phone of the company's owner, or of any member. */
export async function phoneAt(app: App, { api }: { api: { token?: string | null } }, path: string) {
  const phone = await app.device(api.token);
  await phone.go(path);
  return phone;
}

/** Taps these in one unit's part of the report. */
export async function mark(phone: Device, company: string, unit: string, ...taps: string[]) {
  const part = phone.section(company).getByRole('group', { name: unit, exact: true });
  for (const name of taps) await phone.tap(name, part);
}

export async function reportAWin(phone: Device) {
  await phone.tap('Success', phone.group('Attacker: Iron Magpies'));
  await phone.tap('Failure', phone.group('Defender: Dust Devils'));
  await phone.tap('Attacker', phone.group('The field is held by'));
}
