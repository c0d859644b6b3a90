import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { Form } from '../kit/action';
import { TextField } from '../kit/fields';
import { More, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { useDraft } from '../kit/stored';
import { amount, counted } from '../kit/wording';
import { useLeague } from '../session/league';
import { useRulebook } from '../session/league-reads';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';

export function Found(): VNode {
  const { league } = useLeague();
  const { route } = useLocation();
  const [ownerId] = useParam('owner');
  const rulebook = useRulebook();
  const blank = { name: '', crews: {} as Record<number, string> };
  const [draft, setDraft, discard] = useDraft(`found:${league.id}:${ownerId ?? ''}`, blank);
  return (
    <Screen kind={league.name} title="Found a company" up={{ href: to.home(), label: 'Home' }}>
      <Loaded read={rulebook}>
        {({ rules: { founding } }) => {
          const crews = founding.crews
            .flatMap((kind) => Array.from({ length: kind.count }, () => kind))
            .map((kind, index) => ({
              ...kind,
              post: kind.commander ? 'Commander' : `Crew ${index + 1}`,
            }));
          const pilotNames = crews.map(({ post }, index) =>
            draft.crews[index]?.trim() ? draft.crews[index] : post,
          );
          return (
            <Form
              route="POST /v1/leagues/{id}/companies"
              input={{ id: league.id, body: { name: draft.name, ownerId, pilotNames } }}
              submit="Found the company"
              onDone={({ id }) => {
                discard();
                route(to.company(id), true);
              }}
            >
              <p>
                It starts with {amount(founding.funds)} c-bills and {counted(crews.length, 'crew')}.
                You buy its units next.
              </p>
              <TextField
                label="Company name"
                required
                value={draft.name}
                onChange={(name) => {
                  setDraft({ ...draft, name });
                }}
              />
              <More label="Name the crews">
                {crews.map(({ post, gunnery, piloting }, index) => (
                  <TextField
                    key={index}
                    label={`${post}, ${gunnery}/${piloting}`}
                    placeholder={post}
                    value={draft.crews[index] ?? ''}
                    onChange={(name) => {
                      setDraft({ ...draft, crews: { ...draft.crews, [index]: name } });
                    }}
                  />
                ))}
              </More>
            </Form>
          );
        }}
      </Loaded>
    </Screen>
  );
}
