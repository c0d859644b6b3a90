import { figure, sum } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { updateItem } from '../game/game.rules';

export const GUARDS_TONS = 240;

export interface DeclaredMech {
  name: string;
  tons: number;
  command?: boolean;
  reserve?: boolean;
}

export interface Mech {
  number: number;
  name: string;
  /** Null for Shemyazaz, which is outside the limit. */
  tons: number | null;
  command: boolean;
  reserve: boolean;
  deployed: boolean;
  destroyed: boolean;
  hasLeg: boolean;
}

export type MechReport = Pick<Mech, 'number'> &
  Partial<Pick<Mech, 'deployed' | 'destroyed' | 'hasLeg'>>;

export interface Force {
  memberId: string;
  maxTons: number;
  mechs: Mech[];
}

const MECH_DEFAULTS = {
  command: false,
  reserve: false,
  deployed: true,
  destroyed: false,
  hasLeg: true,
};

export function isOperative({ deployed, destroyed, hasLeg }: Mech): boolean {
  return deployed && !destroyed && hasLeg;
}

export function declareForce(force: Force, declared: DeclaredMech[], isGuards: boolean): Force {
  const total = sum(declared.map(({ tons }) => tons));
  if (total > force.maxTons) {
    throw new Refusal(
      'force_too_large',
      `The force weighs ${figure(total)} tons; the limit is ${figure(force.maxTons)}`,
    );
  }
  if (declared.some(({ command }) => command) !== isGuards) {
    throw new Refusal(
      'invalid_force',
      isGuards ? 'The Guards need a Command mech' : 'Only the Guards have Command mechs',
    );
  }
  const mechs = declared.map(({ name, tons, command = false, reserve = false }, index) => ({
    number: index + 1,
    name,
    tons,
    ...MECH_DEFAULTS,
    command,
    reserve,
  }));
  return { ...force, mechs };
}

export function withShemyazaz(force: Force): Force {
  const arrival = {
    number: force.mechs.length + 1,
    name: 'Shemyazaz',
    tons: null,
    ...MECH_DEFAULTS,
  };
  return { ...force, mechs: [...force.mechs, arrival] };
}

export function reportMech(force: Force, report: MechReport): Force {
  const mech = force.mechs.find(({ number }) => number === report.number);
  if (!mech) throw new Refusal('piece_unavailable', `Your force has no mech ${report.number}`);
  const { deployed = mech.deployed, destroyed = mech.destroyed, hasLeg = mech.hasLeg } = report;
  if ((mech.destroyed && !destroyed) || (!mech.hasLeg && hasLeg)) {
    throw new Refusal('piece_unavailable', `${mech.name} cannot be repaired during the game`);
  }
  return { ...force, mechs: updateItem(force.mechs, mech, { deployed, destroyed, hasLeg }) };
}
