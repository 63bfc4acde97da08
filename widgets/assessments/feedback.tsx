import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { markInWords, resultInWords } from '#shared/assessments/results.ts';
import { type Feedback, type MarkedAnswer, sitApi } from '#shared/assessments/sit-api.ts';
import { RightAnswer } from '../questions/given-answer.tsx';
import { download } from '../runtime/download.ts';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Prose } from '../ui/html.tsx';
import { Badge, Card, Notice, Row } from '../ui/surfaces.tsx';
import { AnnotatedAnswer, AnnotationList } from './annotations/annotated-answer.tsx';
import { markTone } from './annotations/mark-tone.ts';

export function ReleasedFeedback({
  responseId,
  title,
  marking,
  result,
  comment,
  schedule,
  answers,
  practise,
}: Feedback): ReactNode {
  const saving = useAction(() => download(sitApi.download, { id: responseId }));
  return (
    <div className="stack">
      <div className="page-heading">
        <h1>{title}</h1>
        <Button variant="white" isBusy={saving.isPending} onClick={() => saving.mutate()}>
          <Download aria-hidden />
          Download
        </Button>
      </div>
      <section className="next-step">
        <div>
          <p className="eyebrow">Your result</p>
          <h2>{resultInWords(result)}</h2>
          {comment && <p className="plain-text">{comment}</p>}
        </div>
      </section>
      {schedule.length > 0 && <p className="muted small plain-text">{schedule.join('\n')}</p>}
      {practise.length > 0 && (
        <Card title="What to practise">
          <ul className="rows">
            {practise.map(({ label, url }) => (
              <Row key={label} title={label} url={url} />
            ))}
          </ul>
        </Card>
      )}
      {answers.map((answer, position) => (
        <Answer
          key={position}
          {...answer}
          position={position}
          words={
            markInWords(marking, answer.points, answer.mark) +
            (marking === 'grade-scores' ? `: ${answer.mark} of ${answer.points}` : '')
          }
        />
      ))}
    </div>
  );
}

function Answer({
  position,
  words,
  ...answer
}: MarkedAnswer & { position: number; words: string }): ReactNode {
  const { question, mark, points, comment, annotations } = answer;
  const isFull = mark === points;
  return (
    <Card
      title={`Question ${position + 1}`}
      action={words && <Badge tone={markTone(mark, points)}>{words}</Badge>}
    >
      <Prose html={question.stemHtml} />
      <AnnotatedAnswer answer={answer} annotations={annotations} label="Your answer" />
      <AnnotationList annotations={annotations} />
      {comment && (
        <Notice>
          <strong>Your teacher wrote:</strong> <span className="plain-text">{comment}</span>
        </Notice>
      )}
      {!isFull && question.feedbackHtml && <p dangerouslySetInnerHTML={{ __html: question.feedbackHtml }} />}
      {!isFull && <RightAnswer question={question} />}
      {question.key?.solutionHtml && (
        <details className="disclosure">
          <summary>{question.key.guide.length > 0 ? 'Model answer' : 'Worked solution'}</summary>
          <Prose html={question.key.solutionHtml} />
        </details>
      )}
    </Card>
  );
}
