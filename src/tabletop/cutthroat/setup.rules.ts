import type { Dice } from '../../core/dice';
import { figure, sum } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { counted } from '../../core/words';
import { certain, changed, type Mover, type Played } from '../game/game.rules';
import { type Empire, maxBpvOf, SHIPS_OF } from './empires.rules';
import {
  captainOf,
  type CutthroatState,
  LETTERS,
  ownShip,
  type Placement,
  type Ship,
  shipNumbered,
  shipsLeftTo,
  type Substitution,
} from './state.rules';

type Step = Played<CutthroatState>;

export function chooseEmpire(
  before: CutthroatState,
  { empire, bpv }: { empire: Empire; bpv: number[] },
  { memberId, dice }: Mover,
): Step {
  const captain = captainOf(before, memberId);
  const pair = SHIPS_OF[empire].map((name, index) => ({
    number: before.players.indexOf(captain) * 2 + index + 1,
    memberId,
    name,
    bpv: certain(bpv[index]),
    section: null,
    placement: null,
    destroyed: false,
  }));
  const ships = [...before.ships, ...pair].sort((a, b) => a.number - b.number);
  const state = { ...before, players: changed(before.players, captain, { empire }), ships };
  assertWithinLimit(state, memberId);
  const deed = `chose the ${empire.charAt(0).toUpperCase()}${empire.slice(1)} ships`;
  if (ships.length < LETTERS.length) return { state, deed };
  return {
    state: { ...state, phase: 'placement', ships: drawSections(ships, dice) },
    deed: `${deed}; the sections are drawn`,
  };
}

export function sealPlacements(
  state: CutthroatState,
  placements: (Placement & { ship: number })[],
  memberId: string,
): Step {
  const ships = placements.reduce(
    (all, { ship, hex, facing }) =>
      changed(all, ownShip(state, ship, memberId), { placement: { hex, facing } }),
    state.ships,
  );
  const phase = ships.every(({ placement }) => placement !== null) ? 'play' : 'placement';
  return { state: { ...state, phase, ships }, deed: 'sealed their placements' };
}

export function substituteShip(
  before: CutthroatState,
  { ship: number, name, bpv }: Substitution,
): Step {
  const ship = shipNumbered(before, number);
  const state = { ...before, ships: changed(before.ships, ship, { name, bpv }) };
  assertWithinLimit(state, ship.memberId);
  return { state, deed: `substituted ${name} for ship ${number}, ${ship.name}` };
}

export function setHandicap(state: CutthroatState, memberId: string, handicap: number): Step {
  const captain = captainOf(state, memberId);
  const seat = state.players.indexOf(captain) + 1;
  return {
    state: { ...state, players: changed(state.players, captain, { handicap }) },
    deed: `set the handicap of player ${seat} to ${counted(handicap, 'point')}`,
  };
}

function assertWithinLimit(state: CutthroatState, playerId: string): void {
  const limit = maxBpvOf(certain(captainOf(state, playerId).empire));
  const total = sum(shipsLeftTo(state, playerId).map(({ bpv }) => bpv));
  if (total <= limit) return;
  throw new Refusal(
    'force_too_large',
    `The ships come to ${figure(total)} BPV; the limit is ${limit}`,
  );
}

function drawSections(ships: Ship[], dice: Dice): Ship[] {
  const hat = [...LETTERS];
  return ships.map((ship) => ({
    ...ship,
    section: certain(hat.splice(dice(hat.length) - 1, 1)[0]),
  }));
}
