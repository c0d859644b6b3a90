import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiProvider } from '../api/provider';
import { useList } from '../api/read';
import { useCell } from '../kit/cell';
import { dropFromFragment, takeFromFragment } from '../session/fragment';
import { Routes } from '../shell/routes';
import { adminToken, AskForToken } from './host/admin-token';
import { HostedLeague } from './host/hosted-league';
import { HostedLeagues } from './host/hosted-leagues';

const SCREENS = { '/': HostedLeagues, '/leagues/:id': HostedLeague };

/** Everything under `/app/host`, with the admin token. */
export function Host(): VNode {
  useState(() => {
    adminToken.set(takeFromFragment('token') ?? adminToken.value);
    dropFromFragment('token');
  });
  const token = useCell(adminToken);
  if (token === null) return <AskForToken />;
  return (
    <ApiProvider token={token}>
      <AsHost />
    </ApiProvider>
  );
}

function AsHost(): VNode {
  const status = useList('GET /v1/leagues', {}).failure?.problem?.status;
  return status === 401 || status === 403 ? <AskForToken wasWrong /> : <Routes screens={SCREENS} />;
}
