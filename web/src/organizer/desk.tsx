import type { VNode } from 'preact';
import { Routes, type ScreenAt } from '../shell/routes';
import { Front } from './front';

/** Under `/desk`, which `to.desk(path)` leads to. */
const SCREENS: Record<string, ScreenAt> = {
  '/': Front,
};

export function Desk(): VNode {
  return <Routes screens={SCREENS} />;
}
