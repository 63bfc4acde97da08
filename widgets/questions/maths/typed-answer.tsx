import { type ComponentProps, type ReactNode, use } from 'react';
import { AnswerLabel } from '../answer-label.ts';
import { MathsInput } from './maths-input.tsx';

interface TypedAnswerProps extends Pick<ComponentProps<typeof MathsInput>, 'read' | 'keys' | 'placeholder'> {
  /** The unit that the answer is to be in. */
  unit?: string | null;
  response: { text: string } | null;
  onChange: (response: { text: string } | null) => void;
  isLocked: boolean;
}

export function TypedAnswer({
  unit,
  response,
  onChange,
  isLocked,
  read,
  keys,
  placeholder,
}: TypedAnswerProps): ReactNode {
  const label = use(AnswerLabel);
  return (
    <MathsInput
      label={unit ? `${label} (${unit})` : label}
      value={response?.text ?? ''}
      onChange={(text) => onChange(text.trim() === '' ? null : { text })}
      readOnly={isLocked}
      placeholder={isLocked ? undefined : placeholder}
      read={read}
      keys={keys}
    />
  );
}
