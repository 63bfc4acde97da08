import type { ReactNode } from 'react';
import { type FieldState, SelectField } from '../../ui/field.tsx';

interface OptionalSelectProps<Value> extends FieldState<Value | null> {
  label: string;
  options: [value: Value, label: string][];
}

export function OptionalSelect<Value extends string | number>({
  options,
  value,
  onChange,
  ...field
}: OptionalSelectProps<Value>): ReactNode {
  return (
    <SelectField
      {...field}
      value={String(value ?? '')}
      onChange={(text) => onChange(options.find(([option]) => String(option) === text)?.[0] ?? null)}
    >
      <option value="">Not set</option>
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export function YearField(field: FieldState<number | null>): ReactNode {
  return (
    <OptionalSelect
      label="Current year"
      options={[9, 10, 11, 12, 13].map((year) => [year, `Year ${year}`])}
      {...field}
    />
  );
}
