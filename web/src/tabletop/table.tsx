import type { VNode } from 'preact';
import { Routes } from '../shell/routes';

export function Table(): VNode {
  return <Routes screens={{}} />;
}
