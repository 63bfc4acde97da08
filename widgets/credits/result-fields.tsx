import { type ReactNode, useId } from 'react';
import { gradeWording } from '#shared/assessments/results.ts';
import type { ResultGrade, StandardFacts } from '#shared/credits/results.ts';
import { counted } from '#shared/kit/text.ts';
import { type FieldState, SelectField, TextField } from '../ui/field.tsx';

/** Suggests standards by number or name as it is typed in. Its value is a number. */
export function StandardField({
  catalogue,
  ...field
}: { catalogue: StandardFacts[] } & FieldState<string>): ReactNode {
  const listId = useId();
  const found = catalogue.find(({ standard }) => standard === field.value.trim());
  return (
    <>
      <TextField
        label="Standard"
        hint={
          found
            ? `${found.name}: Level ${found.level} ${found.subject}, ${counted(found.credits, 'credit')}.`
            : 'Type its number or name, like 91261 or algebra.'
        }
        list={listId}
        autoComplete="off"
        {...field}
      />
      <datalist id={listId}>
        {catalogue.map(({ standard, name, level, subject }) => (
          <option key={standard} value={standard}>{`${name}, Level ${level} ${subject}`}</option>
        ))}
      </datalist>
    </>
  );
}

export function GradeField({ onChange, ...field }: FieldState<ResultGrade>): ReactNode {
  return (
    <SelectField label="Grade" {...field} onChange={(grade) => onChange(grade as ResultGrade)}>
      {Object.entries(gradeWording).map(([grade, { words }]) => (
        <option key={grade} value={grade}>
          {words}
        </option>
      ))}
    </SelectField>
  );
}
