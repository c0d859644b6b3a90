import type { VNode } from 'preact';
import { Routes, type ScreenAt } from '../shell/routes';
import { Front } from './front';
import { ADMIN_SCREENS } from './league/screens';

/** Under `/desk`, which `to.desk(path)` leads to. */
const SCREENS: Record<string, ScreenAt> = {
  '/': Front,
  ...ADMIN_SCREENS,
};

export function Desk(): VNode {
  return <Routes screens={SCREENS} />;
}
