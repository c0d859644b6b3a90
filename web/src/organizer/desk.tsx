import type { VNode } from 'preact';
import { Routes } from '../shell/routes';

export function Desk(): VNode {
  return <Routes screens={{}} />;
}
