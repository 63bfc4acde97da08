import type { ReactNode } from 'react';
import { type EntryScore, type Managed, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { studyArea } from '#shared/pathways/study-areas.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { refresh } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { NumberField, SelectField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Card, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { InstitutionField } from './fields.tsx';

const blank: EntryScore = { institution: '', studyArea: 'Engineering', rankScore: 150 };

export function EntryScores({ managed }: { managed: Managed }): ReactNode {
  const dialog = useOpened();
  return (
    <Card
      title="Entry scores"
      action={
        <Button variant="white" size="sm" onClick={() => dialog.open(true)}>
          Set a score
        </Button>
      }
    >
      <p className="muted small">Students compare these with their own rank score.</p>
      <ul className="rows">
        {managed.entryScores.map((score) => {
          const name = `the ${score.studyArea} score of ${score.institution}`;
          return (
            <Row
              key={name}
              title={`${score.studyArea}: ${score.rankScore}`}
              detail={!managed.institution && score.institution}
            >
              <ConfirmButton
                title={`Remove ${name}?`}
                label={`Remove ${name}`}
                action="Remove"
                look={{ size: 'sm' }}
                endpoint={scholarshipsApi.setEntryScore}
                input={{ ...score, rankScore: 0 }}
                onDone={() => refresh(scholarshipsApi.managed)}
              >
                Students will no longer see it.
              </ConfirmButton>
            </Row>
          );
        })}
      </ul>
      {dialog.value && <ScoreDialog managed={managed} onClose={dialog.close} />}
    </Card>
  );
}

function ScoreDialog({ managed, onClose }: { managed: Managed; onClose: () => void }): ReactNode {
  const form = useForm(scholarshipsApi.setEntryScore, blank, {
    onSuccess() {
      onClose();
      refresh(scholarshipsApi.managed);
    },
  });
  return (
    <FormDialog title="Set an entry score" action="Save score" form={form} onClose={onClose}>
      {!managed.institution && (
        <InstitutionField known={managed.institutions} {...form.field('institution')} />
      )}
      <SelectField
        label="Study area"
        {...form.field('studyArea')}
        onChange={(area) => form.change({ studyArea: studyArea.parse(area) })}
      >
        {studyArea.options.map((area) => (
          <option key={area}>{area}</option>
        ))}
      </SelectField>
      <NumberField
        label="Rank score"
        hint="Up to 320. It replaces any earlier score for this area."
        {...form.field('rankScore')}
      />
    </FormDialog>
  );
}
