import { certain, type Played, type Result } from '../game/game.rules';
import { type Force, isOperative, reportMech, withShemyazaz } from './forces.rules';
import { type RescueState, sideOf, type TurnReport } from './state.rules';

/** Each player speaks for their own mechs, and the second report ends the turn. */
export function reportTurn(
  before: RescueState,
  { nearHole, mechs = [] }: TurnReport,
  memberId: string,
): Played<RescueState> {
  const side = sideOf(before, memberId);
  const reports = [...before.reports, { memberId, nearHole }];
  const state = { ...before, [side]: mechs.reduce(reportMech, certain(before[side])), reports };
  const turn = certain(state.turn);
  const deed = `reported the end of turn ${turn}`;
  if (reports.length < state.memberIds.length) return { state, deed };

  const holeCloses = state.holeClosedOnTurn === null && !reports.some((each) => each.nearHole);
  const party = certain(state.rescueParty);
  const rescueParty = holeCloses ? withShemyazaz(party) : party;
  // Ruling: Shemyazaz arrives before the victory test, and so can save a beaten party.
  const result = victory(certain(state.guards), rescueParty);
  return {
    state: {
      ...state,
      rescueParty,
      holeClosedOnTurn: holeCloses ? turn : state.holeClosedOnTurn,
      reports: [],
      turn: result ? turn : turn + 1,
      result,
    },
    deed: holeCloses ? `${deed}; the hole closes and Shemyazaz arrives` : deed,
  };
}

function victory(guards: Force, rescueParty: Force): Result | null {
  if (!rescueParty.mechs.some(isOperative)) {
    return { ending: 'rescue_party_lost', winnerId: guards.memberId };
  }
  if (guards.mechs.some((mech) => mech.command && isOperative(mech))) return null;
  return { ending: 'command_mechs_lost', winnerId: rescueParty.memberId };
}
