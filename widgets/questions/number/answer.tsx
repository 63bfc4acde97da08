import type { ReactNode } from 'react';
import type { numberQuestion } from '#shared/questions/number.ts';
import type { AnswerProps } from '../answer-view.ts';
import { numberKeys } from '../maths/keys.ts';
import { TypedAnswer } from '../maths/typed-answer.tsx';
import { numberTex } from './reading.ts';

export function NumberAnswer({ view: { unit }, ...answer }: AnswerProps<typeof numberQuestion>): ReactNode {
  return (
    <TypedAnswer
      {...answer}
      unit={unit}
      placeholder="A number"
      read={(text) => numberTex(text, unit)}
      keys={numberKeys}
    />
  );
}
