import { sum } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { counted, spoken } from '../../core/words';
import { idsOf, type MoveOutcome, updateItem } from '../game/game.rules';
import { type Exact, fractionOf, sumOf } from './exact.rules';
import {
  type CutthroatState,
  type Hits,
  type Kill,
  ownShip,
  type Player,
  playerOf,
  type Scoring,
  type Ship,
  type ShipLoss,
  shipNumbered,
  shipsLeftTo,
} from './state.rules';

type Outcome = MoveOutcome<CutthroatState>;
type Shares = NonNullable<Kill['shares']>;

/** A ship is worth a tenth of its BPV. */
const BPV_PER_POINT = 10;

export function pointsOf({ worth, part, whole }: Scoring): Exact {
  return fractionOf(worth).mul(part).div(whole);
}

export function scoreOf({ scoring }: CutthroatState, { memberId, handicap }: Player): Exact {
  const own = scoring.filter((entry) => entry.memberId === memberId && !entry.retracted);
  return sumOf([fractionOf(handicap), ...own.map(pointsOf)]);
}

export function scoreHits(
  state: CutthroatState,
  { cause, againstId, count = 1 }: Hits,
  memberId: string,
): Outcome {
  assertEnemies(state, memberId, againstId);
  return {
    state: addScoring(state, {
      memberId,
      againstId,
      cause,
      ship: null,
      worth: count,
      part: 1,
      whole: 1,
    }),
    action: `scored ${counted(count, 'point')} for ${spoken(cause)}`,
  };
}

/** A ship's loss cannot be retracted, because it decides who is still in the game. */
export function retractable({ scoring }: CutthroatState, playerId: string): Scoring[] {
  return scoring.filter(
    ({ memberId, ship, retracted }) => memberId === playerId && ship === null && !retracted,
  );
}

export function retractScore(state: CutthroatState, wanted: number, memberId: string): Outcome {
  const entry = retractable(state, memberId).find(({ number }) => number === wanted);
  if (!entry) {
    throw new Refusal(
      'invalid_score',
      `Entry ${wanted} is not a score of yours that can be taken back`,
    );
  }
  return {
    state: { ...state, scoring: updateItem(state.scoring, entry, { retracted: true }) },
    action: `took back ${counted(entry.worth, 'point')} for ${spoken(entry.cause)}`,
  };
}

export function destroyShip(state: CutthroatState, kill: Kill, memberId: string): Outcome {
  const { shares = [{ memberId, damage: 1 }] } = kill;
  const ship = shipNumbered(state, kill.ship);
  for (const share of shares) assertEnemies(state, share.memberId, ship.memberId);
  if (!idsOf(shares).includes(memberId)) {
    throw new Refusal('invalid_score', 'A kill is logged by a player who shares in it');
  }
  return {
    state: afterLoss(recordLoss(state, ship, 'ship_destroyed', shares), ship, kill),
    action: `${shares.length > 1 ? 'shared in destroying' : 'destroyed'} ship ${ship.number}, ${ship.name}`,
  };
}

export function selfDestruct(state: CutthroatState, loss: ShipLoss, memberId: string): Outcome {
  const ship = ownShip(state, loss.ship, memberId);
  return {
    state: afterLoss(recordSelfDestruction(state, ship), ship, loss),
    action: `self-destructed ship ${ship.number}, ${ship.name}`,
  };
}

/** Ruling: nobody can disengage, so the ships of a player who concedes count as self-destroyed. */
export function removePlayer(
  before: CutthroatState,
  playerId: string,
  status: 'out' | 'conceded',
): CutthroatState {
  const withoutShips = shipsLeftTo(before, playerId).reduce(recordSelfDestruction, before);
  const players = updateItem(withoutShips.players, playerOf(withoutShips, playerId), { status });
  const state = { ...withoutShips, players };
  if (players.filter((player) => player.status === 'playing').length > 1) return state;
  return { ...state, result: { ending: 'no_enemy_left', winnerId: leaderId(state) } };
}

function afterLoss(
  state: CutthroatState,
  { memberId }: Ship,
  { fightsOn }: ShipLoss,
): CutthroatState {
  return fightsOn || shipsLeftTo(state, memberId).length > 0
    ? state
    : removePlayer(state, memberId, 'out');
}

function recordSelfDestruction(state: CutthroatState, ship: Ship): CutthroatState {
  const enemyIds = idsOf(state.players).filter((id) => id !== ship.memberId);
  return recordLoss(
    state,
    ship,
    'self_destruction',
    enemyIds.map((memberId) => ({ memberId, damage: 1 })),
  );
}

function recordLoss(
  state: CutthroatState,
  ship: Ship,
  cause: Scoring['cause'],
  shares: Shares,
): CutthroatState {
  const whole = sum(shares.map(({ damage }) => damage)) * BPV_PER_POINT;
  const entry = { againstId: ship.memberId, cause, ship: ship.number, worth: ship.bpv, whole };
  return shares.reduce(
    (next, { memberId, damage }) => addScoring(next, { memberId, ...entry, part: damage }),
    { ...state, ships: updateItem(state.ships, ship, { destroyed: true }) },
  );
}

function addScoring(
  state: CutthroatState,
  entry: Omit<Scoring, 'number' | 'retracted'>,
): CutthroatState {
  const number = state.scoring.length + 1;
  return { ...state, scoring: [...state.scoring, { number, ...entry, retracted: false }] };
}

function assertEnemies(state: CutthroatState, scorerId: string, victimId: string): void {
  if (playerOf(state, scorerId) !== playerOf(state, victimId)) return;
  throw new Refusal('invalid_score', 'Points are scored only against an enemy');
}

/** Ruling: the winner has the highest score of those who did not concede. */
function leaderId(state: CutthroatState): string | null {
  const rivals = state.players.filter(({ status }) => status !== 'conceded');
  const leader = rivals.find((player) =>
    rivals.every((other) => other === player || scoreOf(state, other).lt(scoreOf(state, player))),
  );
  return leader?.memberId ?? null;
}
