import type { ReactNode } from 'react';
import type { QuestionPreview } from '#shared/learning/preview-api.ts';
import { GivenAnswer, RightAnswer } from '../given-answer.tsx';

export function PreviewKey({
  preview: { type, view, key, hintsHtml },
}: {
  preview: QuestionPreview;
}): ReactNode {
  if (!key || !view) return null;
  // In words, the answer to several parts would leave out any that is a plot.
  const isInWords = key.rightAnswerHtml !== null && type !== 'parts';
  const isGuided = key.guide.length > 0;
  return (
    <section className="card stack" aria-label="Answer and solution">
      <h4>{isGuided ? 'Marking guide' : 'Answer and solution'}</h4>
      {isInWords && <RightAnswer question={{ key }} />}
      {!isInWords && key.rightResponse && (
        <GivenAnswer
          key={JSON.stringify([view, key.rightResponse])}
          label="The right answer"
          question={{ type, view, key, lastResponse: key.rightResponse, pieces: null }}
        />
      )}
      {key.guide.map(({ grade, criteriaHtml }, index) => (
        <p key={index}>
          <strong>{grade}:</strong> <span dangerouslySetInnerHTML={{ __html: criteriaHtml }} />
        </p>
      ))}
      {hintsHtml.map((html, index) => (
        <Passage key={index} title={`Hint ${index + 1}`} html={html} />
      ))}
      {key.solutionHtml && (
        <Passage title={isGuided ? 'Model answer' : 'Worked solution'} html={key.solutionHtml} />
      )}
    </section>
  );
}

function Passage({ title, html }: { title: string; html: string }): ReactNode {
  return (
    <div>
      <strong className="small">{title}</strong>
      <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}
