import { Plus, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../ui/button.tsx';
import { Label } from '../../ui/field.tsx';
import { type Controlled, textOf } from './bind.ts';

export function Group({
  legend,
  hint,
  children,
}: {
  legend: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Fieldset>
      <Label as="legend">{legend}</Label>
      {hint && <p className="muted small">{hint}</p>}
      {children}
    </Fieldset>
  );
}

interface FoldProps {
  title: string;
  /** How many things it holds, so that a closed fold hides no surprise. */
  count?: number;
  startsOpen?: boolean;
  children: ReactNode;
}

export function Fold({ title, count = 0, startsOpen = false, children }: FoldProps): ReactNode {
  const [isOpenAtFirst] = useState(startsOpen);
  return (
    <Details open={isOpenAtFirst}>
      <summary>{count > 0 ? `${title} (${count})` : title}</summary>
      <div className="stack">{children}</div>
    </Details>
  );
}

/** A box in a row or grid, whose place says what it is for. */
export function Cell({
  label,
  value,
  onChange,
  ...input
}: { label: string; value: unknown; onChange: (text: string) => void } & Pick<
  ComponentProps<'input'>,
  'disabled' | 'placeholder'
>): ReactNode {
  return (
    <input
      className="control"
      aria-label={label}
      autoComplete="off"
      value={textOf(value)}
      onChange={(event) => onChange(event.target.value)}
      {...input}
    />
  );
}

/** Picks one of some texts, by its index. */
export function CellSelect({
  label,
  options,
  value,
  onChange,
}: { label: string; options: string[] } & Controlled<number>): ReactNode {
  return (
    <select
      className="control"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}

export function AddButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button variant="white" size="sm" {...button}>
      <Plus aria-hidden />
      {children}
    </Button>
  );
}

export function RemoveButton({
  what,
  ...button
}: { what: string } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      variant="transparent"
      size="sm"
      aria-label={`Remove ${what}`}
      title={`Remove ${what}`}
      {...button}
    >
      <Trash2 aria-hidden />
    </Button>
  );
}

/** Controls on one line, where the boxes share the room. */
export const Line = styled.div`
  display: flex;
  gap: 8px;
  align-items: center;

  & > .control,
  & > p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  & > :not(.control, p) {
    flex: none;
  }
`;

/** Several fields that belong together. Its heading is a `Line`. */
export const Panel = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 10px 14px 14px;
  border: 1px solid var(--divider);
  border-radius: var(--radius-card);
`;

const Fieldset = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;

  & > legend {
    margin-bottom: 6px;
  }

  & > legend + p {
    margin-top: -4px;
  }
`;

const Details = styled.details`
  padding-top: 12px;
  border-top: 1px solid var(--divider);

  & > summary {
    color: var(--purple);
    font-weight: 600;
    cursor: pointer;
  }

  & > div {
    margin-top: 12px;
  }
`;
