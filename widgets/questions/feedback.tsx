import type { ReactNode } from 'react';
import type { Tone } from '#shared/kit/theme.ts';
import type { Outcome, QuestionState } from '#shared/learning/question-state.ts';
import { Notice } from '../ui/surfaces.tsx';
import { RightAnswer } from './given-answer.tsx';

const verdicts: Partial<Record<Outcome, { tone: Tone; words: string }>> = {
  open: { tone: 'warning', words: 'Not yet.' },
  right: { tone: 'success', words: 'Correct. Ka pai!' },
  'right-on-retry': { tone: 'success', words: 'Correct, on your second try.' },
  wrong: { tone: 'error', words: 'Not this time.' },
};

export function Feedback({ question }: { question: QuestionState }): ReactNode {
  const { tries, outcome, feedbackHtml, isNear, lastResponse } = question;
  const verdict =
    outcome === 'wrong' && !lastResponse
      ? { tone: 'info' as const, words: 'Here is how it goes.' }
      : verdicts[outcome];
  if (tries === 0 || !verdict) return null;
  const isOpen = outcome === 'open';
  return (
    <Notice tone={verdict.tone}>
      <strong>{isOpen && isNear ? 'Nearly there.' : verdict.words}</strong>{' '}
      {feedbackHtml && <span dangerouslySetInnerHTML={{ __html: feedbackHtml }} />}
      {isOpen && ' You have one more try.'}
      <RightAnswer question={question} />
    </Notice>
  );
}

export function Hints({ question: { hintsHtml, hintsLeft } }: { question: QuestionState }): ReactNode {
  return hintsHtml.map((html, index) => (
    <Notice key={index}>
      <strong className="small">{`Hint ${index + 1} of ${hintsHtml.length + hintsLeft}`}</strong>
      <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </Notice>
  ));
}
