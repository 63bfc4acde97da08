import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type FieldState, Label } from './field.tsx';

interface Wording {
  label: ReactNode;
  hint?: ReactNode;
}

export function Checkbox({
  label,
  hint,
  name,
  value,
  error,
  isPartial = false,
  onChange,
}: Wording & FieldState<boolean> & { isPartial?: boolean }): ReactNode {
  return (
    <Option>
      <input
        ref={(input) => {
          if (input) input.indeterminate = isPartial;
        }}
        type="checkbox"
        name={name}
        checked={value}
        aria-invalid={Boolean(error)}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </Option>
  );
}

interface GroupProps<Value> {
  legend: string;
  options: (Wording & { value: Value })[];
}

export function CheckboxGroup<Value extends string | number>({
  legend,
  options,
  name,
  value,
  error,
  isWide,
  onChange,
}: GroupProps<Value> & FieldState<Value[]> & { isWide?: boolean }): ReactNode {
  return (
    <Group data-wide={isWide}>
      <Label as="legend">{legend}</Label>
      {options.map((option) => (
        <Checkbox
          key={option.value}
          {...option}
          name={name}
          error={error}
          value={value.includes(option.value)}
          onChange={(isChecked) =>
            onChange(isChecked ? [...value, option.value] : value.filter((other) => other !== option.value))
          }
        />
      ))}
    </Group>
  );
}

/** A few short options, side by side. Four make two rows. */
export function RadioGroup<Value extends string>({
  legend,
  options,
  name,
  value,
  onChange,
}: GroupProps<Value> & FieldState<Value>): ReactNode {
  return (
    <Group $columns={options.length === 4 ? 2 : options.length}>
      <Label as="legend">{legend}</Label>
      {options.map((option) => (
        <OptionTile key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </OptionTile>
      ))}
    </Group>
  );
}

const Group = styled.fieldset<{ $columns?: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns = 1 }) => $columns}, 1fr);
  gap: 10px;

  &[data-wide] {
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  }

  legend {
    margin-bottom: 8px;
  }
`;

const Option = styled.label`
  display: flex;
  gap: 10px;
  cursor: pointer;

  input {
    margin-top: 2px;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--paragraph-sm);
  }
`;

export const OptionTile = styled.label`
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px 14px;
  border: 1px solid var(--control);
  border-radius: var(--radius-control);

  &:has(:enabled) {
    cursor: pointer;
  }

  &:has(:checked):not([data-tone]) {
    border-color: var(--purple);
    background: var(--purple-tint);
    box-shadow: inset 0 0 0 1px var(--purple);
  }

  &[data-tone] {
    border-color: currentColor;
  }
`;
