import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from './button.tsx';

export interface FieldState<Value> {
  name: string;
  value: Value;
  error?: string;
  onChange: (value: Value) => void;
}

interface Labelling {
  label: string;
  hint?: string;
  error?: string;
}

type Control = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'>;

type FieldProps<Tag extends 'input' | 'textarea' | 'select'> = Labelling &
  FieldState<string> &
  Omit<ComponentProps<Tag>, keyof FieldState<string>>;

export function TextField({ label, hint, error, onChange, ...input }: FieldProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

/** Its value is a time on Auckland's clocks, wherever the device thinks it is. */
export function TimeField({ hint = 'Auckland time.', ...field }: FieldProps<'input'>): ReactNode {
  return <TextField type="datetime-local" hint={hint} {...field} />;
}

/** For a whole number. While it is being typed it may be empty, which counts as 0. */
export function NumberField({ value, onChange, ...field }: Labelling & FieldState<number>): ReactNode {
  const [typed, setTyped] = useState<string>();

  function type(given: string): void {
    const text = given.replace(/[$,\s]/g, '');
    if (!/^\d{0,6}$/.test(text)) return;
    setTyped(text);
    onChange(Number(text));
  }

  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      {...field}
      value={typed ?? String(value)}
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** Narrows a list as it is typed in. */
export function SearchBox({
  label,
  value,
  onChange,
}: { label: string } & Omit<FieldState<string>, 'name'>): ReactNode {
  return (
    <input
      className="control"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}

export function PasswordField({ label, hint, error, onChange, ...input }: FieldProps<'input'>): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <WithButton>
          <input
            {...control}
            {...input}
            type={isShown ? 'text' : 'password'}
            onChange={(event) => onChange(event.target.value)}
          />
          <Button
            variant="transparent"
            aria-label="Show what I typed"
            aria-pressed={isShown}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
          </Button>
        </WithButton>
      )}
    </Field>
  );
}

export function TextAreaField({ label, hint, error, onChange, ...area }: FieldProps<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <textarea rows={6} {...control} {...area} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function SelectField({ label, hint, error, onChange, ...select }: FieldProps<'select'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <select {...control} {...select} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

export function NumberSelect({
  options,
  value,
  onChange,
  ...field
}: Labelling & FieldState<number> & { options: { value: number; label: string }[] }): ReactNode {
  return (
    <SelectField {...field} value={String(value)} onChange={(chosen) => onChange(Number(chosen))}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

/** Ties a label, a hint and an error to the control that `children` draws. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelling & { children: (control: Control) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <Frame>
      <Label htmlFor={id}>{label}</Label>
      {children({
        id,
        className: 'control',
        'aria-invalid': Boolean(error),
        'aria-describedby': note && `${id}-note`,
      })}
      {note && (
        <Note id={`${id}-note`} $isError={Boolean(error)}>
          {note}
        </Note>
      )}
    </Frame>
  );
}

export const Label = styled.label`
  padding: 0;
  font-size: var(--paragraph-sm);
  font-weight: 600;
`;

const Frame = styled.div`
  display: grid;
  gap: 6px;
  align-content: start;
  min-width: 0;
`;

const Note = styled.p<{ $isError: boolean }>`
  color: ${({ $isError }) => ($isError ? 'var(--error)' : 'var(--muted)')};
  font-size: var(--paragraph-sm);
`;

const WithButton = styled.div`
  position: relative;

  input {
    padding-right: 44px;
  }

  button {
    position: absolute;
    right: 0;
  }
`;

/** Fields side by side, for as long as they fit. */
export const FieldRow = styled.div<{ $narrowest?: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(${({ $narrowest = 180 }) => $narrowest}px, 1fr));
  gap: 16px;
`;
