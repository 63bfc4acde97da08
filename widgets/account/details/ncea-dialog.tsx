import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ethnicity, gender, type NceaDetails } from '#shared/members/ncea-details.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { memberDetails } from '../../members/member-slice.ts';
import { studentDetailsMerged } from '../../members/roles-slice.ts';
import { SchoolPicker, schoolValues } from '../../members/school-picker.tsx';
import { reportError } from '../../runtime/error-reporting.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, CheckboxGroup } from '../../ui/choices.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { FieldRow, type FieldState, Label, TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { toast } from '../../ui/toasts.tsx';
import { OptionalSelect, YearField } from './fields.tsx';

interface NceaDialogProps {
  saved: NceaDetails | null;
  currentYear: number | null;
  collectsNsn: boolean;
  onClose: () => void;
}

export const genderNames = {
  male: 'Male',
  female: 'Female',
  'another gender': 'Another gender',
  'not stated': 'Prefer not to say',
};

const monthName = new Intl.DateTimeFormat('en-NZ', { month: 'long' });
const months = Array.from({ length: 12 }, (_, index): [number, string] => [
  index + 1,
  monthName.format(new Date(2000, index)),
]);

const ethnicities = ethnicity.options.map((value) => ({
  value,
  label: value === 'MELAA' ? 'Middle Eastern, Latin American or African (MELAA)' : value,
}));

export function NceaDialog({ saved, currentYear, collectsNsn, onClose }: NceaDialogProps): ReactNode {
  const dispatch = useAppDispatch();
  const [year = null, month = null, day = null] = saved?.birthDate?.split('-').map(Number) ?? [];
  const form = useForm(
    profileApi.updateNceaDetails,
    {
      agree: saved !== null,
      ...schoolValues(saved?.school),
      nationalStudentNumber: saved?.nationalStudentNumber ?? '',
      currentYear,
      gender: saved?.gender ?? null,
      ethnicity: saved?.ethnicity ?? [],
      day,
      month,
      year,
    },
    {
      onError: (cause) => reportError(new Error('The NCEA details were not saved', { cause })),
      onSuccess(student) {
        onClose();
        dispatch(studentDetailsMerged(student));
        void dispatch(memberDetails.fetch());
        toast('Your NCEA Details has been updated!');
      },
    },
  );
  return (
    <Dialog title="Your NCEA details" onClose={onClose}>
      <Form state={form}>
        <p className="muted">
          Every question is optional. Teachers and other students do not see your answers.
        </p>
        {!saved && (
          <div className="notice" data-tone="info">
            <Checkbox
              label="I agree that Fernpath may keep these details"
              hint="You can withdraw this at any time, which erases them."
              {...form.field('agree')}
            />
          </div>
        )}
        <SchoolPicker form={form} />
        {collectsNsn && (
          <TextField
            label="National Student Number"
            hint="9 or 10 digits. It is never shared."
            inputMode="numeric"
            autoComplete="off"
            {...form.field('nationalStudentNumber')}
          />
        )}
        <FieldRow>
          <YearField {...form.field('currentYear')} />
          <OptionalSelect
            label="Gender"
            options={gender.options.map((value) => [value, genderNames[value]])}
            {...form.field('gender')}
          />
        </FieldRow>
        <fieldset>
          <Legend as="legend">Date of birth</Legend>
          <FieldRow $narrowest={80}>
            <DatePart label="Day" digits={2} {...form.field('day')} />
            <OptionalSelect label="Month" options={months} {...form.field('month')} />
            <DatePart label="Year" digits={4} {...form.field('year')} />
          </FieldRow>
        </fieldset>
        <CheckboxGroup legend="Ethnicity (up to three)" options={ethnicities} {...form.field('ethnicity')} />
        <DialogActions>
          <Button variant="white" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" isBusy={form.isSending}>
            Save NCEA details
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function DatePart({
  digits,
  value,
  onChange,
  ...field
}: FieldState<number | null> & { label: string; digits: number }): ReactNode {
  return (
    <TextField
      {...field}
      inputMode="numeric"
      autoComplete={`bday-${field.name}`}
      maxLength={digits}
      value={String(value ?? '')}
      onChange={(text) => onChange(/\d/.test(text) ? Number(text.replace(/\D/g, '')) : null)}
    />
  );
}

const Legend = styled(Label)`
  margin-bottom: 6px;
  font-size: inherit;
`;
