import type { VNode } from 'preact';
import { Routes, type ScreenAt } from '../shell/routes';
import { CORRECTION_SCREENS } from './corrections/screens';
import { Front } from './front';
import { LEAGUE_DESK_SCREENS } from './league/screens';
import { NIGHT_SCREENS } from './night/screens';

/** Under `/desk`, which `to.desk(path)` leads to. */
const SCREENS: Record<string, ScreenAt> = {
  '/': Front,
  ...LEAGUE_DESK_SCREENS,
  ...NIGHT_SCREENS,
  ...CORRECTION_SCREENS,
};

export function Desk(): VNode {
  return <Routes screens={SCREENS} />;
}
