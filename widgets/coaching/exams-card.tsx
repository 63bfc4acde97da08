import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { coachingApi } from '#shared/coaching/api.ts';
import { daysAway } from '#shared/coaching/days.ts';
import type { CoachingView } from '#shared/coaching/schemas.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { call } from '../runtime/api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, ignoreSecondClick } from '../ui/button.tsx';
import { SelectField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Card, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';

export function ExamsCard({ exams, standards }: Pick<CoachingView, 'exams' | 'standards'>): ReactNode {
  const adding = useOpened();
  const removing = useAction(
    (standardId: number) => call(coachingApi.removeExam, { standardId }),
    () => refresh(coachingApi.read),
  );
  return (
    <Card
      title="Exam dates"
      action={
        <Button variant="white" size="sm" onClick={() => adding.open(true)}>
          Add a date
        </Button>
      }
    >
      {exams.length === 0 && (
        <p className="muted small">A standard gets more of your week as its exam comes closer.</p>
      )}
      <ul className="rows">
        {exams.map(({ standardId, label, date, daysLeft }) => (
          <Row
            key={standardId}
            title={label}
            detail={`${formatDay(date)}, ${daysLeft < 0 ? 'so it is no longer planned' : daysAway(daysLeft)}`}
          >
            <Button
              variant="transparent"
              size="sm"
              aria-label={`Remove the date of ${label}`}
              onClickCapture={ignoreSecondClick}
              onClick={() => removing.mutate(standardId)}
            >
              <X aria-hidden />
            </Button>
          </Row>
        ))}
      </ul>
      {adding.value && <ExamDialog standards={standards} onClose={adding.close} />}
    </Card>
  );
}

function ExamDialog({
  standards,
  onClose,
}: Pick<CoachingView, 'standards'> & { onClose: () => void }): ReactNode {
  const form = useForm(
    coachingApi.saveExam,
    { standardId: 0, date: '' },
    {
      onSuccess() {
        onClose();
        refresh(coachingApi.read);
      },
    },
  );
  return (
    <FormDialog title="Add an exam date" action="Save date" form={form} onClose={onClose}>
      <SelectField
        label="Standard"
        {...form.field('standardId')}
        value={String(form.values.standardId)}
        onChange={(chosen) => form.change({ standardId: Number(chosen) })}
      >
        <option value={0}>Choose a standard</option>
        {standards.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextField
        type="date"
        label="Date"
        hint="For an internal, the day it is due."
        {...form.field('date')}
      />
    </FormDialog>
  );
}
