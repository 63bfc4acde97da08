import type { ReactNode } from 'react';
import { type Pathway, pathwaysApi } from '#shared/pathways/api.ts';
import { answer, scoring, statements } from '#shared/pathways/fit.ts';
import { region, schoolSubject } from '#shared/pathways/study-areas.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { CheckboxGroup, RadioGroup } from '../ui/choices.tsx';
import { FieldRow, SelectField, TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card } from '../ui/surfaces.tsx';
import { OptionalChoice } from './fields.tsx';

interface CareerFormProps {
  pathway: Pathway;
  isCounted: boolean;
  onSaved: () => void;
  onCancel: () => void;
}

const asOptions = <Value extends string>(values: Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: value }));

export function CareerForm({
  pathway: { year, profile },
  isCounted,
  onSaved,
  onCancel,
}: CareerFormProps): ReactNode {
  const blank: NonNullable<Pathway['profile']> = { region: null, career: '', subjects: [], answers: {} };
  const form = useForm(
    pathwaysApi.saveProfile,
    { year: year ?? 0, ...(profile ?? blank) },
    { onSuccess: onSaved },
  );
  const { answers } = form.values;
  const unanswered = statements.filter(({ name }) => !answers[name]).length;
  return (
    <Form state={form}>
      <Card title="Your career profile">
        <FieldRow>
          <SelectField
            label="Year"
            {...form.field('year')}
            value={String(form.values.year)}
            onChange={(chosen) => form.change({ year: Number(chosen) })}
          >
            <option value="0">Choose a year</option>
            {[9, 10, 11, 12, 13].map((each) => (
              <option key={each} value={each}>{`Year ${each}`}</option>
            ))}
          </SelectField>
          <OptionalChoice
            label="Region"
            none="Rather not say"
            options={region.options}
            {...form.field('region')}
          />
          <TextField label="A career you have in mind (optional)" {...form.field('career')} />
        </FieldRow>
        <CheckboxGroup
          legend="Subjects you enjoy"
          isWide
          options={asOptions(schoolSubject.options)}
          {...form.field('subjects')}
        />
        {isCounted && (
          <p className="muted small">
            Recruiters see counts of these profiles, in groups of 5 or more and with no names.
          </p>
        )}
      </Card>
      <Card title="Fit quiz">
        <p className="muted">{scoring}</p>
        <div className="columns wide" style={{ gap: '24px 48px' }}>
          {statements.map(({ name, text }) => (
            <RadioGroup<string>
              key={name}
              name={name}
              legend={text}
              options={asOptions(answer.options)}
              value={answers[name] ?? ''}
              onChange={(given) => form.change({ answers: { ...answers, [name]: answer.parse(given) } })}
            />
          ))}
        </div>
        <div className="cluster">
          <Button type="submit" isBusy={form.isSending}>
            See my study areas
          </Button>
          {profile && (
            <Button variant="white" onClick={onCancel}>
              Cancel
            </Button>
          )}
          {unanswered > 0 && <output className="muted small">{`${unanswered} left to answer`}</output>}
        </div>
      </Card>
    </Form>
  );
}
