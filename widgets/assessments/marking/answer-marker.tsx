import { MessageSquarePlus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import type { Marks } from '#shared/assessments/marking-api.ts';
import type { AnswerToMark } from '#shared/assessments/marking-schemas.ts';
import { markInWords } from '#shared/assessments/results.ts';
import type { Annotation, PaperContent } from '#shared/assessments/schemas.ts';
import { below } from '#shared/kit/theme.ts';
import { RightAnswer } from '../../questions/given-answer.tsx';
import { Button } from '../../ui/button.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { Prose } from '../../ui/html.tsx';
import { Badge } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { AnnotatedAnswer, AnnotationList } from '../annotations/annotated-answer.tsx';
import { selectedIn } from '../annotations/highlights.ts';
import { markTone } from '../annotations/mark-tone.ts';
import { type Anchor, type Bank, NoteDialog } from '../annotations/note-dialog.tsx';
import { MarkBox } from './mark-box.tsx';

interface AnswerMarkerProps {
  answer: Pick<AnswerToMark, 'question' | 'files' | 'points' | 'automaticMark'> & { responseId?: number };
  method: PaperContent['marking'];
  name: string;
  marks: Marks;
  /** When the question is shown once, above all its answers. */
  hidesQuestion?: boolean;
  readOnly?: boolean;
  bank?: Bank;
  onChange: (marks: Marks) => void;
  /** Goes under the marking, beside its button where there is room. */
  children?: ReactNode;
}

export function AnswerMarker({
  answer,
  method,
  name,
  marks,
  hidesQuestion,
  readOnly,
  bank,
  onChange,
  children,
}: AnswerMarkerProps): ReactNode {
  const frame = useRef<HTMLFieldSetElement>(null);
  const noting = useOpened<Anchor>();
  const { annotations } = marks;
  const annotate = (next: Annotation[]): void => onChange({ ...marks, annotations: next });
  const selection = (): Anchor => ({ quote: selectedIn(frame.current?.querySelector('[data-answer]')) });

  function onShortcut(event: KeyboardEvent): void {
    const banked = bank?.comments[Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1];
    if (readOnly || noting.value || !event.altKey || event.ctrlKey || !(banked || event.code === 'KeyN'))
      return;
    event.preventDefault();
    if (event.repeat) return;
    if (banked) annotate([...annotations, { type: banked.type, text: banked.text, ...selection() }]);
    else noting.open(selection());
  }

  // It can take the focus, so that its shortcuts work after words are selected with the mouse.
  return (
    <Halves ref={frame} tabIndex={-1} aria-label={`Marking ${name}`} onKeyDown={onShortcut}>
      <div className="stack">
        {!hidesQuestion && <Prose html={answer.question.stemHtml} />}
        <AnnotatedAnswer
          answer={answer}
          annotations={annotations}
          {...(!readOnly && {
            onPlace: (pin) => noting.open({ pin }),
            onMove: (moved, pin) =>
              annotate(
                annotations.map((annotation, index) =>
                  index === moved ? { ...annotation, pin } : annotation,
                ),
              ),
          })}
        />
        {!hidesQuestion && <Schedule question={answer.question} />}
      </div>
      <div className="stack">
        {isUnreadable(answer) && (
          <p className="muted small">This could not be read automatically, so it is yours to judge.</p>
        )}
        {method === 'holistic' && answer.automaticMark !== null && (
          <div className="cluster">
            <Badge tone={markTone(answer.automaticMark, answer.points)}>
              {markInWords(method, answer.points, answer.automaticMark)}
            </Badge>
          </div>
        )}
        {method !== 'holistic' && (
          <MarkBox
            {...answer}
            name={name}
            method={method}
            readOnly={readOnly}
            value={marks.mark}
            onChange={(mark) => onChange({ ...marks, mark })}
          />
        )}
        <TextAreaField
          label="Comment"
          aria-label={`Comment for ${name}`}
          name="comment"
          rows={1}
          maxLength={4000}
          readOnly={readOnly}
          value={marks.comment}
          onChange={(comment) => onChange({ ...marks, comment })}
        />
        <AnnotationList
          annotations={annotations}
          onRemove={readOnly ? undefined : (index) => annotate(annotations.toSpliced(index, 1))}
        />
        <div className="spread">
          {!readOnly && (
            <Button
              variant="white"
              size="sm"
              aria-label={`Add a note for ${name}`}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => noting.open(selection())}
            >
              <MessageSquarePlus aria-hidden />
              Add a note
            </Button>
          )}
          {children}
        </div>
      </div>
      {noting.value && (
        <NoteDialog
          answer={answer}
          anchor={noting.value}
          bank={bank}
          onAdd={(note) => annotate([...annotations, note])}
          onClose={noting.close}
        />
      )}
    </Halves>
  );
}

function isUnreadable({ automaticMark, files, question }: AnswerMarkerProps['answer']): boolean {
  return (
    automaticMark === null &&
    files.length === 0 &&
    question.lastResponse !== null &&
    question.key?.guide.length === 0
  );
}

export function Schedule({
  question,
  isOpen,
}: {
  question: AnswerToMark['question'];
  isOpen?: boolean;
}): ReactNode {
  const { key } = question;
  if (!key) return null;
  return (
    <>
      <RightAnswer question={question} />
      {key.guide.length > 0 && (
        <Guide>
          {key.guide.flatMap(({ grade, criteriaHtml }) => [
            <dt key={grade}>{grade}</dt>,
            <dd key={`${grade} needs`} dangerouslySetInnerHTML={{ __html: criteriaHtml }} />,
          ])}
        </Guide>
      )}
      {key.solutionHtml && (
        <details className="disclosure" open={isOpen}>
          <summary>{key.guide.length > 0 ? 'Model answer' : 'Worked solution'}</summary>
          <Prose html={key.solutionHtml} />
        </details>
      )}
    </>
  );
}

const Guide = styled.dl`
  padding: 12px 16px;
  border-radius: var(--radius-control);
  background: var(--page);
  font-size: 15px;

  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: 8px;
  }
`;

export const Halves = styled.fieldset`
  display: grid;
  grid-template-columns: minmax(0, 1fr) max(250px, 28%);
  gap: 16px 24px;
  align-items: start;
  outline: none;

  textarea {
    min-height: 0;
    field-sizing: content;
  }

  ${below('dashboardBreakpoint')} {
    grid-template-columns: minmax(0, 1fr);
  }
`;
