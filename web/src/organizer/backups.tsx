import type { BackupStatus } from 'paymaster/api';
import type { VNode } from 'preact';
import { type Read, useRead } from '../api/read';
import { DownloadButton } from '../kit/download-button';
import { Buttons, Facts, Notice, Section, Stack } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { moment } from '../kit/wording';

/** Backups are made, and fail, with no event. */
export const BACKUPS_READ = { everyMs: 30_000 };

const useBackupStatus = (id: string): Read<BackupStatus> =>
  useRead('GET /v1/leagues/{id}/backup/status', { id }, BACKUPS_READ);

/** Loud, and only while the automatic backups are failing. */
export function BackupAlarm({ leagueId }: { leagueId: string }): VNode | null {
  const failure = useBackupStatus(leagueId).data?.failure;
  if (!failure) return null;
  return (
    <Notice tone="bad">
      <p role="alert">
        <b>The automatic backup is failing.</b> Download a copy now, and have whoever runs the
        server mend this: {failure}
      </p>
    </Notice>
  );
}

export function BackupSection({ leagueId }: { leagueId: string }): VNode {
  return (
    <Section title="Backups">
      <Loaded read={useBackupStatus(leagueId)}>
        {({ automatic, lastBackupAt, lastCopyAt, copyIsDue }) => (
          <Stack>
            <Facts
              facts={{
                'On the server': lastBackupAt
                  ? moment(lastBackupAt)
                  : automatic
                    ? 'None yet'
                    : 'Turned off',
                'Last copy taken': lastCopyAt ? moment(lastCopyAt) : 'Never',
              }}
            />
            <p>
              {copyIsDue && <b>A round has been played that is in no copy. </b>}
              The server's own backups are lost if its computer is. Download a copy to another
              device, and keep it private.
            </p>
            <Buttons>
              <TakeCopy leagueId={leagueId} isDue={copyIsDue} />
            </Buttons>
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

/** For the end of a round. */
export function CopyOffer({ leagueId }: { leagueId: string }): VNode | null {
  if (!useBackupStatus(leagueId).data?.copyIsDue) return null;
  return (
    <Notice>
      <p>
        The round is played. Take a copy of the league home, in case the server's computer is lost.
      </p>
      <Buttons>
        <TakeCopy leagueId={leagueId} isDue />
      </Buttons>
    </Notice>
  );
}

function TakeCopy({ leagueId: id, isDue }: { leagueId: string; isDue: boolean }): VNode {
  return (
    <DownloadButton
      route="GET /v1/leagues/{id}/backup"
      input={{ id }}
      look={isDue ? 'primary' : 'plain'}
    >
      Download a backup
    </DownloadButton>
  );
}
