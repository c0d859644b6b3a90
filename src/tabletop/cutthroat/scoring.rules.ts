import { sum } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { counted, spoken } from '../../core/words';
import { changed, idsOf, type Played } from '../game/game.rules';
import { Fraction } from './fraction.rules';
import {
  type Captain,
  captainOf,
  type CutthroatState,
  type Hits,
  type Kill,
  ownShip,
  type Scoring,
  type Ship,
  type ShipLoss,
  shipNumbered,
  shipsLeftTo,
} from './state.rules';

type Step = Played<CutthroatState>;
type Shares = NonNullable<Kill['shares']>;

/** A ship is worth a tenth of its BPV. */
const BPV_PER_POINT = 10;

export function pointsOf({ worth, part, whole }: Scoring): Fraction {
  return Fraction.of(worth).times(Fraction.of(part)).dividedBy(Fraction.of(whole));
}

export function scoreOf({ scoring }: CutthroatState, { memberId, handicap }: Captain): Fraction {
  const own = scoring.filter((entry) => entry.memberId === memberId && !entry.retracted);
  return Fraction.sum([Fraction.of(handicap), ...own.map(pointsOf)]);
}

export function scoreHits(
  state: CutthroatState,
  { cause, againstId, count = 1 }: Hits,
  memberId: string,
): Step {
  assertEnemies(state, memberId, againstId);
  return {
    state: logged(state, {
      memberId,
      againstId,
      cause,
      ship: null,
      worth: count,
      part: 1,
      whole: 1,
    }),
    deed: `scored ${counted(count, 'point')} for ${spoken(cause)}`,
  };
}

/** A ship's loss stands, since who is still in the game follows from it. */
export function retractable({ scoring }: CutthroatState, playerId: string): Scoring[] {
  return scoring.filter(
    ({ memberId, ship, retracted }) => memberId === playerId && ship === null && !retracted,
  );
}

export function retractScore(state: CutthroatState, wanted: number, memberId: string): Step {
  const entry = retractable(state, memberId).find(({ number }) => number === wanted);
  if (!entry) {
    throw new Refusal('invalid_score', `Entry ${wanted} is not a standing score move of yours`);
  }
  return {
    state: { ...state, scoring: changed(state.scoring, entry, { retracted: true }) },
    deed: `retracted scoring entry ${wanted}`,
  };
}

export function destroyShip(state: CutthroatState, kill: Kill, memberId: string): Step {
  const { shares = [{ memberId, damage: 1 }] } = kill;
  const ship = shipNumbered(state, kill.ship);
  for (const share of shares) assertEnemies(state, share.memberId, ship.memberId);
  if (!idsOf(shares).includes(memberId)) {
    throw new Refusal('invalid_score', 'A kill is logged by a player who shares in it');
  }
  return {
    state: afterLoss(wreck(state, ship, 'ship_destroyed', shares), ship, kill),
    deed: `${shares.length > 1 ? 'shared in destroying' : 'destroyed'} ship ${ship.number}, ${ship.name}`,
  };
}

export function selfDestruct(state: CutthroatState, loss: ShipLoss, memberId: string): Step {
  const ship = ownShip(state, loss.ship, memberId);
  return {
    state: afterLoss(scuttle(state, ship), ship, loss),
    deed: `self-destructed ship ${ship.number}, ${ship.name}`,
  };
}

/** Ruling: nobody can disengage, so the ships of a player who concedes count as self-destroyed. */
export function leave(
  before: CutthroatState,
  playerId: string,
  status: 'out' | 'conceded',
): CutthroatState {
  const scuttled = shipsLeftTo(before, playerId).reduce(scuttle, before);
  const players = changed(scuttled.players, captainOf(scuttled, playerId), { status });
  const state = { ...scuttled, players };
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
    : leave(state, memberId, 'out');
}

function scuttle(state: CutthroatState, ship: Ship): CutthroatState {
  const enemyIds = idsOf(state.players).filter((id) => id !== ship.memberId);
  return wreck(
    state,
    ship,
    'self_destruction',
    enemyIds.map((memberId) => ({ memberId, damage: 1 })),
  );
}

function wreck(
  state: CutthroatState,
  ship: Ship,
  cause: Scoring['cause'],
  shares: Shares,
): CutthroatState {
  const whole = sum(shares.map(({ damage }) => damage)) * BPV_PER_POINT;
  const prize = { againstId: ship.memberId, cause, ship: ship.number, worth: ship.bpv, whole };
  return shares.reduce(
    (next, { memberId, damage }) => logged(next, { memberId, ...prize, part: damage }),
    { ...state, ships: changed(state.ships, ship, { destroyed: true }) },
  );
}

function logged(
  state: CutthroatState,
  entry: Omit<Scoring, 'number' | 'retracted'>,
): CutthroatState {
  const number = state.scoring.length + 1;
  return { ...state, scoring: [...state.scoring, { number, ...entry, retracted: false }] };
}

function assertEnemies(state: CutthroatState, scorerId: string, victimId: string): void {
  if (captainOf(state, scorerId) !== captainOf(state, victimId)) return;
  throw new Refusal('invalid_score', 'Points are scored only against an enemy');
}

/** Ruling: the winner has the highest score of those who did not concede. */
function leaderId(state: CutthroatState): string | null {
  const rivals = state.players.filter(({ status }) => status !== 'conceded');
  const leader = rivals.find((player) =>
    rivals.every(
      (other) => other === player || !scoreOf(state, other).reaches(scoreOf(state, player)),
    ),
  );
  return leader?.memberId ?? null;
}
