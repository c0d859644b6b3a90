import { idsOf, type Referee, updateItem } from '../game/game.rules';
import { CUTTHROAT_MENU } from './menu.rules';
import {
  destroyShip,
  removePlayer,
  retractable,
  retractScore,
  scoreHits,
  selfDestruct,
} from './scoring.rules';
import { chooseEmpire, sealPlacements, setHandicap, substituteShip } from './setup.rules';
import {
  type CutthroatMove,
  type CutthroatState,
  hasPlaced,
  playerOf,
  shipsLeftTo,
} from './state.rules';
import { cutthroatView, type CutthroatView } from './view.rules';

type MoveType = CutthroatMove['type'];

export const cutthroat: Referee<CutthroatState, CutthroatMove, CutthroatView> = {
  title: 'Cutthroat',
  description: 'Star Fleet Battles, each against the other two, from secret placements.',
  game: 'Star Fleet Battles',
  players: 3,
  menu: CUTTHROAT_MENU,

  start: (memberIds) => ({
    phase: 'empires',
    players: memberIds.map((memberId) => ({
      memberId,
      empire: null,
      handicap: 0,
      status: 'playing',
    })),
    ships: [],
    scoring: [],
    result: null,
  }),

  waitingOn,

  movesOf(state, playerId) {
    if (state.phase === 'play') return movesInPlay(state, playerId);
    if (!waitingOn(state).includes(playerId)) return [];
    return [state.phase === 'empires' ? 'choose_empire' : 'seal_placements'];
  },

  organizerMoves: ({ phase, ships }) =>
    phase !== 'play' && ships.length > 0 ? ['substitute_ship', 'set_handicap'] : ['set_handicap'],

  play(state, move, context) {
    const { memberId } = context;
    switch (move.type) {
      case 'choose_empire':
        return chooseEmpire(state, move, context);
      case 'seal_placements':
        return sealPlacements(state, move.placements, memberId);
      case 'score':
        return scoreHits(state, move, memberId);
      case 'retract_score':
        return retractScore(state, move.entry, memberId);
      case 'destroy_ship':
        return destroyShip(state, move, memberId);
      case 'self_destruct':
        return selfDestruct(state, move, memberId);
      case 'declare_out':
        return { state: removePlayer(state, memberId, 'out'), action: 'has no forces left' };
      case 'substitute_ship':
        return substituteShip(state, move);
      case 'set_handicap':
        return setHandicap(state, move);
    }
  },

  mayConcede: (state, playerId) => playerOf(state, playerId).status === 'playing',

  /** During play the other two fight on. Before play, a concession ends the game with no winner. */
  concede(state, playerId) {
    if (state.phase === 'play') return removePlayer(state, playerId, 'conceded');
    const players = updateItem(state.players, playerOf(state, playerId), { status: 'conceded' });
    return { ...state, players, result: { ending: 'concession', winnerId: null } };
  },

  view: cutthroatView,

  withoutSecrets: (state) =>
    state.phase === 'play'
      ? state
      : { ...state, ships: state.ships.map((ship) => ({ ...ship, placement: null })) },
};

function waitingOn(state: CutthroatState): string[] {
  const due = state.players.filter(({ memberId, empire, status }) => {
    if (state.phase === 'empires') return empire === null;
    return state.phase === 'placement' ? !hasPlaced(state, memberId) : status === 'playing';
  });
  return idsOf(due);
}

/** A player who is out may still score, because their seeking weapons may be in flight. */
function movesInPlay(state: CutthroatState, playerId: string): MoveType[] {
  const { status } = playerOf(state, playerId);
  if (status === 'conceded') return [];
  const hasShips = shipsLeftTo(state, playerId).length > 0;
  const open: [MoveType, boolean][] = [
    ['score', true],
    ['retract_score', retractable(state, playerId).length > 0],
    ['destroy_ship', state.ships.some((ship) => !ship.destroyed && ship.memberId !== playerId)],
    ['self_destruct', hasShips],
    ['declare_out', !hasShips && status === 'playing'],
  ];
  return open.filter(([, holds]) => holds).map(([type]) => type);
}
