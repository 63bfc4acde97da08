import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { QuestionState } from '#shared/learning/question-state.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { Answer } from './registry.ts';

interface QuestionBodyProps {
  question: Pick<QuestionState, 'type' | 'stemHtml' | 'view' | 'outcome' | 'lastResponse' | 'pieces' | 'key'>;
  response: Fields | null;
  onChange: (response: Fields | null) => void;
}

/** What is asked, and the place to answer it. */
export function QuestionBody({ question, response, onChange }: QuestionBodyProps): ReactNode {
  const isAsMarked = JSON.stringify(response) === JSON.stringify(question.lastResponse);
  return (
    <>
      <Stem className="prose" dangerouslySetInnerHTML={{ __html: question.stemHtml }} />
      <Answer
        type={question.type}
        view={question.view}
        response={response}
        onChange={onChange}
        isLocked={question.outcome !== 'open'}
        pieces={isAsMarked ? question.pieces : null}
        rightResponse={question.key?.rightResponse ?? null}
      />
    </>
  );
}

const Stem = styled.div`
  font-size: clamp(17px, 4vw, 20px);

  .katex-display {
    font-size: clamp(1em, 4.5vw, 1.2em);
  }
`;
