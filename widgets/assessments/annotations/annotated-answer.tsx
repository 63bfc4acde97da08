import { X } from 'lucide-react';
import { type ReactNode, use, useRef } from 'react';
import { styled } from 'styled-components';
import { filesApi } from '#shared/assessments/files-api.ts';
import type { Annotation, AnswerFile, CommentType } from '#shared/assessments/schemas.ts';
import type { MarkedAnswer } from '#shared/assessments/sit-api.ts';
import { GivenAnswer } from '../../questions/given-answer.tsx';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { HidesNames, useShownFiles } from './hidden-names.ts';
import { useHighlights } from './highlights.ts';
import { Marker, Pinboard, type Pinning } from './pinboard.tsx';

export const commentNames: Record<CommentType, string> = {
  praise: 'Praise',
  feedback: 'Feedback',
  comment: 'Comment',
  warning: 'Warning',
};

interface AnnotatedAnswerProps extends Pinning {
  answer: Pick<MarkedAnswer, 'question' | 'files'> & { responseId?: number };
  label?: string;
}

export function AnnotatedAnswer({
  answer: { responseId, question, files },
  label,
  ...pinning
}: AnnotatedAnswerProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const hidesNames = use(HidesNames);
  useHighlights(element, pinning.annotations);
  const given = question.lastResponse && <GivenAnswer question={question} label={label} />;
  return (
    <div ref={element} className="stack" data-answer>
      {given && isPicture(question) ? (
        <Pinboard fileId={null} {...pinning}>
          {given}
        </Pinboard>
      ) : (
        given
      )}
      {!given && files.length === 0 && <p className="muted">No answer was given here.</p>}
      {useShownFiles(files).map((file) => (
        <div key={file.id}>
          {file.isImage && (
            <Pinboard fileId={file.id} {...pinning}>
              <Photo src={file.url} alt={`Attached: ${file.name}`} />
            </Pinboard>
          )}
          {hidesNames && responseId ? (
            <RenamedFile {...file} responseId={responseId} />
          ) : (
            <a className="small" href={file.url} target="_blank" rel="noreferrer">{`Open ${file.name}`}</a>
          )}
        </div>
      ))}
    </div>
  );
}

/** A plain link would save the file under the name that the student gave it. */
function RenamedFile({ responseId, id, name }: AnswerFile & { responseId: number }): ReactNode {
  const saving = useAction(() => download(filesApi.download, { id: responseId, fileId: id }, name));
  return (
    <Button
      variant="link"
      size="sm"
      isBusy={saving.isPending}
      onClick={() => saving.mutate()}
    >{`Open ${name}`}</Button>
  );
}

export function isPicture({ type }: { type: string }): boolean {
  return type === 'drawing' || type === 'plot';
}

export function AnnotationList({
  annotations,
  onRemove,
}: {
  annotations: Annotation[];
  onRemove?: (index: number) => void;
}): ReactNode {
  if (annotations.length === 0) return null;
  return (
    <List>
      {annotations.map(({ type, text, quote }, index) => (
        <li key={index}>
          <Marker $type={type}>{index + 1}</Marker>
          <p>
            <Kind $type={type}>{commentNames[type]}</Kind> {quote && <q>{quote.text}</q>}{' '}
            <span className="plain-text">{text}</span>
          </p>
          {onRemove && (
            <Button
              variant="transparent"
              size="sm"
              aria-label={`Remove note ${index + 1}`}
              onClick={() => onRemove(index)}
            >
              <X aria-hidden />
            </Button>
          )}
        </li>
      ))}
    </List>
  );
}

const Photo = styled.img`
  display: block;
  max-width: 100%;
  max-height: 80vh;
  border-radius: var(--radius-control);
`;

const Kind = styled.strong<{ $type: CommentType }>`
  color: ${({ $type, theme }) => theme.comments[$type]};
`;

const List = styled.ul`
  display: grid;
  gap: 8px;
  padding: 0;
  font-size: 15px;
  list-style: none;

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
    align-items: start;
  }

  q {
    color: var(--muted);
  }
`;
