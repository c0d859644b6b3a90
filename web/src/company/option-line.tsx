import type { IdOption, UpgradeOption } from 'paymaster/api';
import type { LineProps } from '../kit/rows';
import { Change } from '../record/entries';
import { battleValueTold } from './wording';

export type Option<Value> = Omit<IdOption, 'value'> &
  Partial<Pick<UpgradeOption, 'battleValue'>> & { value: Value };

/** An option as a row: what it is, what it would book, and why it is refused, if it is. */
export function lineOf(option: Option<unknown>): LineProps & { disabled: boolean } {
  const { label, detail, asset, amount: by, allowed, battleValue = null } = option;
  return {
    title: label,
    note: detail,
    figure: by === 0 ? undefined : <Change {...{ asset, by }} />,
    figureNote: battleValueTold({ battleValue }) || undefined,
    disabled: !allowed,
  };
}
