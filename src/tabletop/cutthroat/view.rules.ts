import { type Empire, EMPIRES, maxBpvOf, SHIPS_OF } from './empires.rules';
import { numberOf, sumOf } from './exact.rules';
import { levelOf, type PlayerLevel } from './levels.rules';
import { pointsOf, scoreOf } from './scoring.rules';
import {
  type Player,
  type CutthroatPhase,
  type CutthroatState,
  hasPlaced,
  type Scoring,
  type Ship,
} from './state.rules';

export interface PlayerView extends Player, PlayerLevel {
  maxBpv: number | null;
  sealed: boolean;
  exactScore: string;
}

export interface ScoringView extends Omit<Scoring, 'worth' | 'part' | 'whole'> {
  points: number;
  exactPoints: string;
}

export interface EmpireView {
  empire: Empire;
  ships: readonly string[];
  maxBpv: number;
}

export interface CutthroatView {
  phase: CutthroatPhase;
  empires: EmpireView[];
  players: PlayerView[];
  ships: Ship[];
  scoring: ScoringView[];
}

export function cutthroatView(state: CutthroatState, readerId: string | null): CutthroatView {
  const { phase } = state;
  const scored = state.players.map((player) => ({ player, score: scoreOf(state, player) }));
  const total = sumOf(scored.map(({ score }) => score));
  return {
    phase,
    empires: phase === 'empires' ? EMPIRES.map(empireView) : [],
    players: scored.map(({ player, score }) => ({
      ...player,
      maxBpv: player.empire && maxBpvOf(player.empire),
      sealed: hasPlaced(state, player.memberId),
      exactScore: score.toFraction(),
      ...levelOf(score, total),
    })),
    ships: state.ships.map((ship) =>
      phase === 'play' || ship.memberId === readerId ? ship : { ...ship, placement: null },
    ),
    scoring: state.scoring.map(scoringView),
  };
}

function empireView(empire: Empire): EmpireView {
  return { empire, ships: SHIPS_OF[empire], maxBpv: maxBpvOf(empire) };
}

function scoringView(entry: Scoring): ScoringView {
  const { worth, part, whole, ...shown } = entry;
  const points = pointsOf(entry);
  return { ...shown, points: numberOf(points), exactPoints: points.toFraction() };
}
