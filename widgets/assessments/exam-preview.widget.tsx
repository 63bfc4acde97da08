import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type PaperPreview, papersApi } from '#shared/assessments/papers-api.ts';
import { paperUrl } from '#shared/assessments/urls.ts';
import { examPreviewWidget } from '#shared/assessments/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { GivenAnswer } from '../questions/given-answer.tsx';
import { QuestionBody } from '../questions/question-body.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { download } from '../runtime/download.ts';
import { useAction } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { Prose } from '../ui/html.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';
import { Schedule } from './marking/answer-marker.tsx';

export const widget = defineWidget(examPreviewWidget, ExamPreview);

function ExamPreview({ paperId: id, preview: first }: PropsOf<typeof examPreviewWidget>): ReactNode {
  const [{ title, facts, instructions, schedule, hasVariants, seed, questions }, setPreview] =
    useState(first);
  const [withSchedule, setWithSchedule] = useState(false);
  const rolling = useAction(() => call(papersApi.preview, { id }), setPreview);
  const printing = useAction(() => download(papersApi.print, { id, seed, withSchedule }));
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{title}</h1>
          <p className="muted">{facts}</p>
        </div>
        <LinkButton href={paperUrl(id, 'schedule')}>Schedule a sitting</LinkButton>
      </div>
      <div className="spread no-print">
        <Checkbox
          label="Show the marking schedule"
          name="withSchedule"
          value={withSchedule}
          onChange={setWithSchedule}
        />
        <div className="cluster">
          {hasVariants && (
            <Button variant="white" size="sm" isBusy={rolling.isPending} onClick={() => rolling.mutate()}>
              <Dices aria-hidden />
              New numbers
            </Button>
          )}
          <Button variant="white" size="sm" isBusy={printing.isPending} onClick={() => printing.mutate()}>
            {withSchedule ? 'PDF with the schedule' : 'PDF of the paper'}
          </Button>
        </div>
      </div>
      {hasVariants && (
        <p className="muted small no-print">
          Each set of numbers has its own version, printed under the title. A sitting on paper gets its own,
          so print that from the sitting.
        </p>
      )}
      {instructions && <p className="plain-text">{instructions}</p>}
      {withSchedule && schedule.length > 0 && (
        <Notice>
          <span className="plain-text">{schedule.join('\n')}</span>
        </Notice>
      )}
      {questions.map(({ worth, question }, position) => (
        <Card
          key={`${seed}:${position}`}
          title={`Question ${position + 1}`}
          action={<span className="muted small">{worth}</span>}
        >
          {withSchedule ? <Answered question={question} /> : <AsAsked question={question} />}
        </Card>
      ))}
    </div>
  );
}

type Previewed = Pick<PaperPreview['questions'][number], 'question'>;

function AsAsked({ question }: Previewed): ReactNode {
  const [response, setResponse] = useState<Fields | null>(null);
  return (
    <QuestionBody
      question={{ ...question, outcome: 'open', key: null }}
      response={response}
      onChange={setResponse}
    />
  );
}

function Answered({ question }: Previewed): ReactNode {
  const { rightResponse = null, rightAnswerHtml } = question.key ?? {};
  return (
    <>
      <Prose html={question.stemHtml} />
      {rightResponse && (!rightAnswerHtml || !('text' in rightResponse)) && (
        <GivenAnswer label="Answer" question={{ ...question, lastResponse: rightResponse }} />
      )}
      <Schedule question={question} isOpen />
    </>
  );
}
