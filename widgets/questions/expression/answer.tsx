import type { ReactNode } from 'react';
import type { expressionQuestion, ExpressionView } from '#shared/questions/expression.ts';
import { expressionTex } from '#shared/questions/maths/expression-tex.ts';
import type { AnswerProps } from '../answer-view.ts';
import { expressionKeys } from '../maths/keys.ts';
import { TypedAnswer } from '../maths/typed-answer.tsx';

const placeholders: Partial<Record<ExpressionView['form'], string>> = {
  exact: 'An exact value',
  equation: 'An equation',
  inequality: 'An inequality',
  set: 'Put commas between answers',
};

export function ExpressionAnswer({
  view: { form },
  ...answer
}: AnswerProps<typeof expressionQuestion>): ReactNode {
  return (
    <TypedAnswer
      {...answer}
      placeholder={placeholders[form]}
      read={(text) => expressionTex(text, form === 'set')}
      keys={expressionKeys}
    />
  );
}
