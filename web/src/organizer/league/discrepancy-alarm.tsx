import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useApi } from '../../api/provider';
import { useRead } from '../../api/read';
import { Button } from '../../kit/buttons';
import { Buttons, Notice } from '../../kit/layout';
import { to } from '../../shell/paths';

const AUDIT = 'GET /v1/leagues/{id}/audit';

/**
 * On the desk's front, while a game's money is not what the rules give. The audit reads the whole log, and
 * only version 2 made discrepancies, so it is read once, and kept up to date only if it found any.
 */
export function DiscrepancyAlarm({ leagueId: id }: { leagueId: string }): VNode | null {
  const api = useApi();
  const { data: hadAny } = useQuery({
    queryKey: ['had discrepancies', id],
    queryFn: async () => (await api.call(AUDIT, { id })).data.discrepancies.length > 0,
    staleTime: 'static',
    gcTime: Infinity,
  });
  if (!useRead(AUDIT, hadAny ? { id } : null).data?.discrepancies.length) return null;
  return (
    <Notice tone="bad">
      <p role="alert">
        <b>Some games' money is not what the rules give.</b> The audit lists them, and can put each
        one right.
      </p>
      <Buttons>
        <Button href={to.desk('/audit')}>See which</Button>
      </Buttons>
    </Notice>
  );
}
