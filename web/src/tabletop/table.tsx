import type { VNode } from 'preact';
import { Routes, type ScreenAt } from '../shell/routes';
import { Front } from './front';
import { Forces } from './rulings/forces';
import { AnyUnit, SignedUnit } from './rulings/unit';
import { ScenarioScreen } from './scenario/scenario';
import { StartScenario } from './scenario/start';
import './table.css';

const SCREENS: Record<string, ScreenAt> = {
  '/': Front,
  '/games/:id': Forces,
  '/units/:id': SignedUnit,
  '/any-unit': AnyUnit,
  '/start/:id': StartScenario,
  '/scenarios/:id': ScenarioScreen,
};

export function Table(): VNode {
  return <Routes screens={SCREENS} />;
}
