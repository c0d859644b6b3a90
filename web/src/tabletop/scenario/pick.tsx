import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Segmented } from '../../kit/taps';
import { atLeastOne, type MoveOf, type MoveType, type Offers } from './offers';

interface PickProps<Type extends MoveType, Field extends keyof MoveOf<Type>> {
  label: string;
  offers: Offers<Type>;
  field: Field;
  nameOf: (value: MoveOf<Type>[Field]) => string;
  /** The rest of the form, given the offers that agree with the choice. */
  children: (offers: Offers<Type>) => ComponentChildren;
}

/** Narrows the offers by one field of the move. A lone value is chosen already. */
export function Pick<Type extends MoveType, Field extends keyof MoveOf<Type>>(
  props: PickProps<Type, Field>,
): VNode {
  const { label, offers, field, nameOf, children } = props;
  const [tapped, setTapped] = useState<MoveOf<Type>[Field]>();
  const values = [...new Set(offers.map(({ move }) => move[field]))];
  const chosen = values.length === 1 ? values[0] : tapped;
  const left = atLeastOne(offers.filter(({ move }) => move[field] === chosen));
  return (
    <>
      <Segmented
        label={label}
        choices={values.map((value) => ({ value, label: nameOf(value) }))}
        value={chosen}
        onChange={setTapped}
      />
      {left && <Fragment key={chosen}>{children(left)}</Fragment>}
    </>
  );
}
