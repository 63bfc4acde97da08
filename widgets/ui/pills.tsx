import type { ReactNode } from 'react';
import { styled } from 'styled-components';

interface PillsProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Switches between a few views of one thing. */
export function Pills<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: PillsProps<Value>): ReactNode {
  return (
    <Track aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </Track>
  );
}

const Track = styled.fieldset`
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  width: fit-content;
  padding: 3px;
  border-radius: var(--radius-control);
  background: var(--track);

  button {
    padding: 4px 12px;
    border: 1px solid transparent;
    border-radius: 7px;
    background: none;
    color: var(--muted);
    font-size: var(--paragraph-sm);
    font-weight: 600;
    cursor: pointer;

    &[aria-pressed='true'] {
      border-color: var(--control);
      background: var(--card);
      color: var(--text);
    }
  }
`;
