import type { Rulebook, RulebookForm, RuleSection } from 'paymaster/api';
import type { VNode } from 'preact';
import { all, type Read, useList, useRead } from '../../api/read';
import { ConfirmedAction } from '../../kit/action';
import { Button, Refusal } from '../../kit/buttons';
import { Bar, Buttons, Columns, Screen, Section } from '../../kit/layout';
import { Listed, Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { counted, listed, moment } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { useRulebook } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { NotFound } from '../../shell/routes';
import { DeskScreen } from '../desk-screen';
import { Remarks } from '../remarks';
import { Block } from './blocks';
import { useEditor } from './editor';
import { isWithin } from '../../kit/paths';
import { TryRules } from './playtest';
import { Recommendations } from './recommendations';
import { OriginTag } from './rule-field';
import './rules.css';

function useRulebookAndForm(): Read<[Rulebook, RulebookForm]> {
  const { id } = useLeague().league;
  return all(useRulebook(), useRead('GET /v1/leagues/{id}/rulebook/form', { id }));
}

export function Rules(): VNode {
  const { league, isOrganizer } = useLeague();
  const versions = useList('GET /v1/leagues/{id}/rulebook/versions', {
    id: league.id,
    order: 'desc',
    limit: 10,
  });
  return (
    <DeskScreen title="House rules">
      {isOrganizer && <Recommendations />}
      {isOrganizer && (
        <Buttons>
          <TryRules patch={null} />
        </Buttons>
      )}
      <Loaded read={useRulebookAndForm()}>
        {([rulebook, form]) => (
          <Columns>
            <Section title={`Version ${rulebook.version}`}>
              <Rows>
                {form.sections.map((section) => (
                  <Row
                    key={section.key}
                    href={to.desk(`/rules/${section.key}`)}
                    title={section.title}
                    note={originsTold({ rulebook, form, section })}
                  />
                ))}
              </Rows>
            </Section>
            <div class="sections">
              <Section title="Where a value comes from">
                <Rows>
                  {form.origins.map((origin) => (
                    <Row key={origin.origin} title={<OriginTag of={origin} />} note={origin.hint} />
                  ))}
                </Rows>
              </Section>
              <Section title="Versions">
                <Listed list={versions} empty="There is none.">
                  {({ version, createdAt, changesInWords: changes }) => (
                    <Row key={version} title={<b>Version {version}</b>} note={moment(createdAt)}>
                      {changes.length > 0 && <Remarks remarks={changes} />}
                    </Row>
                  )}
                </Listed>
              </Section>
            </div>
          </Columns>
        )}
      </Loaded>
    </DeskScreen>
  );
}

interface InSection {
  rulebook: Rulebook;
  form: RulebookForm;
  section: RuleSection;
}

/** "Campaign 4 · Stand-in 6": how many of a section's values come from where. */
function originsTold({ rulebook, form, section }: InSection): string {
  const branches = section.blocks.flatMap(
    ({ path, fields }) => path ?? fields.map((field) => field.path),
  );
  const own = Object.entries(rulebook.origins).filter(([path]) =>
    branches.some((branch) => isWithin(path, branch)),
  );
  return listed(
    ...form.origins.map(({ origin, label }) => {
      const { length } = own.filter(([, each]) => each === origin);
      return length > 0 && `${label} ${length}`;
    }),
  );
}

export function RuleSectionScreen({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRulebookAndForm()}>
      {([rulebook, form]) => {
        const section = form.sections.find(({ key }) => key === id);
        return section ? <SectionForm {...{ rulebook, form, section }} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function SectionForm({ rulebook, form, section }: InSection): VNode {
  const { id } = useLeague().league;
  const editor = useEditor(rulebook, form, section);
  const { patch, preview, discard } = editor;
  const changes = preview.data?.changesInWords ?? [];
  const isChanged = preview.isCurrent && changes.length > 0;
  return (
    <Screen
      kind="House rules"
      title={section.title}
      up={{ href: to.desk('/rules'), label: 'House rules' }}
    >
      <div class="rule-blocks">
        {section.blocks.map((block) => (
          <Block key={block.title} {...{ editor, block }} />
        ))}
      </div>
      {patch && (
        <Bar>
          {preview.failure?.code === 'invalid_request' ? (
            <p class="refusal">{counted(preview.failure.faults.length, 'value')} to mend above.</p>
          ) : (
            <Refusal of={preview} />
          )}
          <Button onClick={discard}>Discard</Button>
          <TryRules patch={patch} disabled={!isChanged} />
          <ConfirmedAction
            route="PATCH /v1/leagues/{id}/rulebook"
            input={{ id, body: patch }}
            look="primary"
            text="Review and save"
            submit="Save the rules"
            done="The rules are saved"
            disabled={!isChanged}
            onDone={discard}
          >
            <Remarks remarks={changes} />
            <p>Every member sees this change. A game that is signed keeps its rules.</p>
          </ConfirmedAction>
        </Bar>
      )}
    </Screen>
  );
}
