import type { ReactNode } from 'react';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { AnswerLabel } from './answer-label.ts';
import { Answer } from './registry.ts';

/** An answer as it was given, for someone else to read. */
export function GivenAnswer({
  question,
  label = 'Their answer',
}: {
  label?: string;
  question: Pick<QuestionState, 'type' | 'view' | 'lastResponse' | 'pieces' | 'key'>;
}): ReactNode {
  return (
    <AnswerLabel value={label}>
      <Answer
        type={question.type}
        view={question.view}
        response={question.lastResponse}
        onChange={() => {}}
        isLocked
        pieces={question.pieces}
        rightResponse={question.key?.rightResponse ?? null}
      />
    </AnswerLabel>
  );
}

/** For the types whose view cannot show the right answer in place. */
export function RightAnswer({ question: { key } }: { question: Pick<QuestionState, 'key'> }): ReactNode {
  if (!key?.rightAnswerHtml) return null;
  return (
    <p>
      Answer: <span dangerouslySetInnerHTML={{ __html: key.rightAnswerHtml }} />
    </p>
  );
}
