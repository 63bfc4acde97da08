import type { ReactNode } from 'react';
import type { FieldErrors } from '#shared/kit/errors.ts';
import type { StandardTree } from '#shared/studio/tree.ts';
import type { Author } from '#shared/studio/widgets.ts';
import { Checkbox, RadioGroup } from '../ui/choices.tsx';
import { FieldRow, type FieldState, NumberField, SelectField, TextField } from '../ui/field.tsx';

type Facts = Pick<StandardTree, 'subjectId' | 'name' | 'title' | 'credits' | 'mode' | 'hasSteps'>;

interface FactFieldsProps {
  author: Author;
  form: { values: Facts; errors: FieldErrors; change: (changes: Partial<Facts>) => void };
}

const modes = [
  { value: 'external' as const, label: 'External' },
  { value: 'internal' as const, label: 'Internal' },
];

export function FactFields({ author, form: { values, errors, change } }: FactFieldsProps): ReactNode {
  const field = <Name extends keyof Facts>(name: Name): FieldState<Facts[Name]> => ({
    name,
    value: values[name],
    error: errors[name],
    onChange: (value) => change({ [name]: value }),
  });
  return (
    <>
      <TextField
        label="Short name"
        hint="Students see it with the number, like Algebra 91261."
        {...field('name')}
      />
      <TextField label="Full title" {...field('title')} />
      <FieldRow>
        <ChoiceField
          label="Subject"
          blank="Choose a subject"
          choices={author.subjects}
          {...field('subjectId')}
        />
        <NumberField label="Credits" {...field('credits')} />
      </FieldRow>
      <RadioGroup legend="Assessed" options={modes} {...field('mode')} />
      <Checkbox
        label="Three steps of difficulty, in place of grades"
        hint="For a standard that is passed or not, like the co-requisite."
        {...field('hasSteps')}
      />
    </>
  );
}

export function SharingField({ author, ...field }: { author: Author } & FieldState<boolean>): ReactNode {
  if (!author.canShare && !field.value)
    return (
      <p className="muted small">
        Once your school has verified you, you can share topics with its other teachers.
      </p>
    );
  return (
    <Checkbox
      label="Share it with my school"
      hint="Its verified teachers can set it and copy it, but not change it."
      {...field}
    />
  );
}

interface ChoiceFieldProps extends FieldState<number> {
  label: string;
  hint?: string;
  /** The words for choosing none, whose value is 0. */
  blank?: string;
  choices: { id: number; label: string }[];
}

/** Picks one of some things, by its id. */
export function ChoiceField({ blank, choices, value, onChange, ...field }: ChoiceFieldProps): ReactNode {
  return (
    <SelectField {...field} value={String(value)} onChange={(chosen) => onChange(Number(chosen))}>
      {blank && <option value={0}>{blank}</option>}
      {choices.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
