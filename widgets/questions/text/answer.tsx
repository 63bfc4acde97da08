import { type ReactNode, use } from 'react';
import { styled } from 'styled-components';
import type { textQuestion } from '#shared/questions/text.ts';
import { Field } from '../../ui/field.tsx';
import { AnswerLabel } from '../answer-label.ts';
import { type AnswerProps, typingBox } from '../answer-view.ts';

export function TextAnswer({ response, onChange, isLocked }: AnswerProps<typeof textQuestion>): ReactNode {
  return (
    <Field label={use(AnswerLabel)}>
      {(control) => (
        <Box
          {...control}
          {...typingBox}
          value={response?.text ?? ''}
          onChange={({ target: { value: text } }) => onChange(text === '' ? null : { text })}
          readOnly={isLocked}
        />
      )}
    </Field>
  );
}

const Box = styled.input`
  && {
    min-height: 56px;
    padding-inline: 16px;
    font-size: var(--paragraph-xl);
  }
`;
