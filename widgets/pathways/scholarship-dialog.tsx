import type { ReactNode } from 'react';
import { noCriteria, subjectCredits } from '#shared/pathways/eligibility.ts';
import { type Managed, type Scholarship, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { region, schoolSubject, studyArea } from '#shared/pathways/study-areas.ts';
import { refresh } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Checkbox } from '../ui/choices.tsx';
import { FieldRow, NumberField, SelectField, TextAreaField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { toast } from '../ui/toasts.tsx';
import { InstitutionField, OptionalChoice } from './fields.tsx';

export const blankScholarship: Scholarship = {
  id: 0,
  institution: '',
  name: '',
  description: '',
  dollars: 0,
  closesOn: '',
  url: '',
  studyArea: null,
  criteria: noCriteria,
  isPublished: true,
  daysLeft: 0,
};

interface ScholarshipDialogProps {
  managed: Managed;
  scholarship: Scholarship;
  onClose: () => void;
}

export function ScholarshipDialog({
  managed,
  scholarship: { criteria, ...scholarship },
  onClose,
}: ScholarshipDialogProps): ReactNode {
  const isNew = scholarship.id === 0;
  const form = useForm(
    isNew ? scholarshipsApi.create : scholarshipsApi.update,
    { ...scholarship, ...criteria },
    {
      onSuccess() {
        onClose();
        refresh(scholarshipsApi.managed);
        toast('Scholarship saved');
      },
    },
  );
  return (
    <FormDialog
      title={isNew ? 'New scholarship' : 'Edit scholarship'}
      shape="wide"
      action="Save scholarship"
      form={form}
      onClose={onClose}
    >
      {!managed.institution && (
        <InstitutionField known={managed.institutions} {...form.field('institution')} />
      )}
      <TextField label="Name" {...form.field('name')} />
      <TextAreaField label="Description" rows={2} {...form.field('description')} />
      <FieldRow>
        <NumberField label="Value in dollars" {...form.field('dollars')} />
        <TextField label="Closing date" type="date" {...form.field('closesOn')} />
        <OptionalChoice
          label="Study area"
          none="Any"
          options={studyArea.options}
          {...form.field('studyArea')}
        />
      </FieldRow>
      <TextField label="Link for applying (optional)" type="url" {...form.field('url')} />
      <h3>Who qualifies</h3>
      <FieldRow>
        <SelectField
          label="Certificate"
          {...form.field('level')}
          value={String(form.values.level)}
          onChange={(level) => form.change({ level: Number(level) })}
        >
          <option value="0">Not needed</option>
          {[1, 2, 3].map((level) => (
            <option key={level} value={level}>{`NCEA Level ${level}`}</option>
          ))}
        </SelectField>
        <OptionalChoice
          label="Endorsed with"
          none="Not needed"
          options={['Merit', 'Excellence'] as const}
          {...form.field('endorsement')}
        />
        <NumberField label="Lowest rank score" {...form.field('rankScore')} />
      </FieldRow>
      <FieldRow>
        <OptionalChoice
          label={`${subjectCredits} Level 3 credits in`}
          none="Not needed"
          options={schoolSubject.options}
          {...form.field('subject')}
        />
        <OptionalChoice
          label="Living in"
          none="Any region"
          options={region.options}
          {...form.field('region')}
        />
      </FieldRow>
      <Checkbox label="Needs University Entrance" {...form.field('needsEntrance')} />
      <Checkbox
        label="Published"
        hint="Students see it until the end of its closing date."
        {...form.field('isPublished')}
      />
    </FormDialog>
  );
}
