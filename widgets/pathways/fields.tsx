import { type ReactNode, useId } from 'react';
import { type FieldState, SelectField, TextField } from '../ui/field.tsx';

interface OptionalChoiceProps<Value> extends FieldState<Value | null> {
  label: string;
  /** What choosing nothing is called. */
  none: string;
  options: readonly Value[];
}

export function OptionalChoice<Value extends string>({
  none,
  options,
  value,
  onChange,
  ...field
}: OptionalChoiceProps<Value>): ReactNode {
  return (
    <SelectField
      {...field}
      value={value ?? ''}
      onChange={(chosen) => onChange(options.find((option) => option === chosen) ?? null)}
    >
      <option value="">{none}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </SelectField>
  );
}

export function InstitutionField({ known, ...field }: FieldState<string> & { known: string[] }): ReactNode {
  const listId = useId();
  return (
    <>
      <TextField
        label="Institution"
        hint="Choose one from the list. Any other name adds a new institution."
        list={listId}
        autoComplete="off"
        {...field}
      />
      <datalist id={listId}>
        {known.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}
