import { maxBpvOf } from './empires.rules';
import { Fraction } from './fraction.rules';
import { levelOf, type PlayerLevel } from './levels.rules';
import { pointsOf, scoreOf } from './scoring.rules';
import {
  type Captain,
  type CutthroatPhase,
  type CutthroatState,
  hasPlaced,
  type Scoring,
  type Ship,
} from './state.rules';

export interface CaptainView extends Captain, PlayerLevel {
  maxBpv: number | null;
  sealed: boolean;
  exactScore: string;
}

export interface ScoringView extends Omit<Scoring, 'worth' | 'part' | 'whole'> {
  points: number;
  exactPoints: string;
}

export interface CutthroatView {
  phase: CutthroatPhase;
  players: CaptainView[];
  ships: Ship[];
  scoring: ScoringView[];
}

export function cutthroatView(state: CutthroatState, readerId: string | null): CutthroatView {
  const { phase } = state;
  const scored = state.players.map((player) => ({ player, score: scoreOf(state, player) }));
  const total = Fraction.sum(scored.map(({ score }) => score));
  return {
    phase,
    players: scored.map(({ player, score }) => ({
      ...player,
      maxBpv: player.empire && maxBpvOf(player.empire),
      sealed: hasPlaced(state, player.memberId),
      exactScore: score.toString(),
      ...levelOf(score, total),
    })),
    ships: state.ships.map((ship) =>
      phase === 'play' || ship.memberId === readerId ? ship : { ...ship, placement: null },
    ),
    scoring: state.scoring.map(scoringView),
  };
}

function scoringView(entry: Scoring): ScoringView {
  const { worth, part, whole, ...shown } = entry;
  const points = pointsOf(entry);
  return { ...shown, points: points.toNumber(), exactPoints: points.toString() };
}
