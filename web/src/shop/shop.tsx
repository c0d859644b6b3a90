import type { Design } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type TaggedRoster, useRoster } from '../company/roster';
import { designName } from '../company/wording';
import { Button } from '../kit/buttons';
import { Dialog } from '../kit/dialog';
import { Bar, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { amount, counted } from '../kit/wording';
import { to } from '../shell/paths';
import { Basket, useBasket } from './basket';
import { BuyForm } from './buy';
import { Catalog } from './catalog';

export function Shop({ id }: { id: string }): VNode {
  return <Loaded read={useRoster(id)}>{(roster) => <ShopFloor roster={roster} />}</Loaded>;
}

function ShopFloor({ roster }: { roster: TaggedRoster }): VNode {
  const { id, name, treasury, openWashupId } = roster.company;
  const [design, setDesign] = useState<Design>();
  const basket = useBasket(roster);
  const close = setDesign.bind(null, undefined);
  const up = openWashupId
    ? { href: `${to.washup(openWashupId)}?by=stage`, label: 'Wash-up' }
    : { href: to.company(id), label: 'Roster' };
  return (
    <Screen kind={name} title="Shop" up={up}>
      <Catalog roster={roster} onPick={setDesign} />
      <Bar>
        {basket.value.length > 0 ? (
          <Basket {...basket} roster={roster} />
        ) : (
          <>
            <Line
              title={<b>{amount(treasury)}</b>}
              note={`to spend · ${counted(roster.units.length, 'unit')} owned`}
            />
            <Button href={up.href}>Done</Button>
          </>
        )}
      </Bar>
      {design && (
        <Dialog title={designName(design)} onClose={close}>
          <BuyForm {...{ design, basket, roster }} onDone={close} />
        </Dialog>
      )}
    </Screen>
  );
}
