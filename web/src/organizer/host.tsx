import type { VNode } from 'preact';
import { Routes } from '../shell/routes';

export function Host(): VNode {
  return <Routes screens={{}} />;
}
