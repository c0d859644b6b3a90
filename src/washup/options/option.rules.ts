import { refusalFrom } from '../../core/refusal';
import type { RefusalCode } from '../../core/refusal-codes';

export interface Allowance {
  allowed: boolean;
  reason: RefusalCode | null;
  detail: string | null;
}

export const PRICE_ASSETS = ['cbills', 'skill_points'] as const;

export interface Option<Value> extends Allowance {
  value: Value;
  label: string;
  price: number;
  amount: number;
  asset: (typeof PRICE_ASSETS)[number];
  default: boolean;
}

/** An option is allowed exactly when the rule that would carry it out does not refuse. */
export function allowanceOf(attempt: () => unknown): Allowance {
  const refusal = refusalFrom(attempt);
  return { allowed: !refusal, reason: refusal?.code ?? null, detail: refusal?.message ?? null };
}

interface Quote<Value> extends Pick<Option<Value>, 'value' | 'label'> {
  asset?: Option<Value>['asset'];
  costs?: number;
  earns?: number;
}

export function offer<Value>(
  { value, label, asset = 'cbills', costs = 0, earns = 0 }: Quote<Value>,
  attempt: (value: Value) => unknown,
): Option<Value> {
  const quote = { value, label, price: costs + earns, amount: earns - costs, asset };
  return { ...quote, default: false, ...allowanceOf(() => attempt(value)) };
}

/** Marks what a stage does when it is given no choice. */
export function withDefaults<Value>(
  options: Option<Value>[],
  isDefault: (value: Value) => boolean,
): Option<Value>[] {
  return options.map((option) => ({ ...option, default: isDefault(option.value) }));
}
