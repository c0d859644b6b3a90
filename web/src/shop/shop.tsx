import type { Design } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRoster } from '../company/roster';
import { designName } from '../company/wording';
import { Button } from '../kit/buttons';
import { Dialog } from '../kit/dialog';
import { Bar, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { amount, counted } from '../kit/wording';
import { to } from '../shell/paths';
import { Basket, type Wanted } from './basket';
import { BuyForm } from './buy';
import { Catalog } from './catalog';

export function Shop({ id }: { id: string }): VNode {
  const roster = useRoster(id);
  const [design, setDesign] = useState<Design>();
  const [value, onChange] = useDraft<Wanted[]>(`basket:${id}`, []);
  const basket = { value, onChange };
  const close = setDesign.bind(null, undefined);
  return (
    <Loaded read={roster}>
      {(buyer) => {
        const { name, treasury, openWashupId } = buyer.company;
        const up = openWashupId
          ? { href: `${to.washup(openWashupId)}?by=stage`, label: 'Wash-up' }
          : { href: to.company(id), label: 'Roster' };
        return (
          <Screen kind={name} title="Shop" up={up}>
            <Catalog roster={buyer} onPick={setDesign} />
            <Bar>
              {value.length > 0 ? (
                <Basket {...basket} roster={buyer} />
              ) : (
                <>
                  <Line
                    title={<b>{amount(treasury)}</b>}
                    note={`to spend · ${counted(buyer.units.length, 'unit')} owned`}
                  />
                  <Button href={up.href}>Done</Button>
                </>
              )}
            </Bar>
            {design && (
              <Dialog title={designName(design)} onClose={close}>
                <BuyForm {...{ design, basket }} roster={buyer} onDone={close} />
              </Dialog>
            )}
          </Screen>
        );
      }}
    </Loaded>
  );
}
