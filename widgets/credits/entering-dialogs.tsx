import { type ReactNode, useState } from 'react';
import { creditsApi, type CreditsRecord } from '#shared/credits/api.ts';
import type { ResultGrade, StandardFacts } from '#shared/credits/results.ts';
import { counted } from '#shared/kit/text.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { RadioGroup } from '../ui/choices.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { Field, FieldRow, NumberField, TextAreaField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { GradeField, StandardField } from './result-fields.tsx';

export interface EnteringProps {
  catalogue: StandardFacts[];
  thisYear: number;
  onChanged: (record: CreditsRecord) => void;
  onClose: () => void;
}

const modes = [
  { value: 'internal' as const, label: 'Internal' },
  { value: 'external' as const, label: 'External' },
];

export function ResultDialog({ catalogue, thisYear, onChanged, onClose }: EnteringProps): ReactNode {
  const blank = {
    standard: '',
    grade: 'achieved' as ResultGrade,
    year: thisYear,
    level: 0,
    credits: 0,
    mode: 'internal' as StandardFacts['mode'],
    subject: '',
  };
  const form = useForm(creditsApi.enter, blank, {
    onSuccess: (record) => (onClose(), onChanged(record), toast('Result added')),
  });
  const number = form.values.standard.trim();
  const isUnknown =
    /^\d+$/.test(number) &&
    !catalogue.some(({ standard }) => standard === number) &&
    (number.length >= 5 || 'standard' in form.errors);
  return (
    <FormDialog title="Add a result" action="Add result" form={form} onClose={onClose}>
      <StandardField catalogue={catalogue} {...form.field('standard')} />
      <FieldRow $narrowest={140}>
        <GradeField {...form.field('grade')} />
        <NumberField label="Year" {...form.field('year')} />
      </FieldRow>
      {isUnknown && (
        <>
          <p className="muted">That one is not in our catalogue, so copy these from your record.</p>
          <FieldRow $narrowest={140}>
            <NumberField label="Level" {...form.field('level')} />
            <NumberField label="Credits" {...form.field('credits')} />
          </FieldRow>
          <RadioGroup legend="Assessed" options={modes} {...form.field('mode')} />
          <TextField
            label="Subject (optional)"
            hint="Results in one subject and year count towards its endorsement."
            {...form.field('subject')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function TableDialog({ onChanged, onClose }: EnteringProps): ReactNode {
  const form = useForm(
    creditsApi.addTable,
    { text: '', file: undefined as File | undefined },
    {
      onSuccess({ added, problems, record }) {
        if (problems.length > 0) return;
        finish(record);
        toast(`${counted(added, 'result')} added`);
      },
    },
  );
  const finish = (record: CreditsRecord): void => (onClose(), onChanged(record));
  const { answer } = form;
  const [mended, setMended] = useState<typeof answer>();

  if (answer?.problems.length && answer !== mended)
    return (
      <Dialog title={`${counted(answer.added, 'result')} added`} onClose={() => finish(answer.record)}>
        <Notice tone="warning">
          These rows were not added. Add them one at a time, or mend the table and send it again.
          <ul>
            {answer.problems.map(({ row, message }) => (
              <li key={row}>{`Row ${row}: ${message}`}</li>
            ))}
          </ul>
        </Notice>
        <DialogActions>
          <Button variant="white" onClick={() => setMended(answer)}>
            Mend the table
          </Button>
          <Button onClick={() => finish(answer.record)}>Done</Button>
        </DialogActions>
      </Dialog>
    );
  return (
    <FormDialog
      title="Paste or upload a table"
      action="Add results"
      form={form}
      onClose={() => (mended ? finish(mended.record) : onClose())}
    >
      <TextAreaField
        label="Paste your results"
        hint="A row for each result, with its standard, grade and year."
        placeholder={'91261, Merit, 2026\n91262, Achieved, 2026'}
        {...form.field('text')}
      />
      <Field label="Or choose a file" hint="CSV or Excel, with those headings." error={form.errors.file}>
        {(control) => (
          <input
            {...control}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ target }) => form.change({ file: target.files?.[0] })}
          />
        )}
      </Field>
    </FormDialog>
  );
}
