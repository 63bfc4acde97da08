import { lazy, type ReactNode, Suspense, useId, use } from 'react';
import { styled } from 'styled-components';
import type { writtenQuestion } from '#shared/questions/written.ts';
import { loadChunk } from '../../runtime/chunks.ts';
import { ErrorBoundary } from '../../runtime/error-boundary.tsx';
import { Label } from '../../ui/field.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { AnswerLabel } from '../answer-label.ts';
import type { AnswerProps } from '../answer-view.ts';
import { RichTextView } from './rich-text-view.tsx';

const Editor = lazy(async () => ({ default: (await loadChunk(() => import('./editor.tsx'))).Editor }));

export function WrittenAnswer({
  response,
  onChange,
  isLocked,
}: AnswerProps<typeof writtenQuestion>): ReactNode {
  const labelId = useId();
  return (
    <Frame>
      <Label as="p" id={labelId}>
        {use(AnswerLabel)}
      </Label>
      {isLocked ? (
        <Finished>
          {response ? <RichTextView value={response} /> : <p className="muted">No answer.</p>}
        </Finished>
      ) : (
        <ErrorBoundary
          fallback={
            <Notice tone="warning">
              The editor did not load. Check your connection, then reload the page.
            </Notice>
          }
        >
          <Space>
            <Suspense fallback={<Loading>Loading the editor</Loading>}>
              <Editor labelId={labelId} value={response} onChange={onChange} />
            </Suspense>
          </Space>
        </ErrorBoundary>
      )}
    </Frame>
  );
}

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
`;

/** As tall as the empty editor, so that nothing moves when it arrives. */
const Space = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: 220px;
  border: 1px solid var(--control);
  border-radius: var(--radius-control);
  background: var(--card);

  &:has([contenteditable]:focus) {
    outline: 2px solid var(--purple);
    outline-offset: -1px;
  }
`;

const Finished = styled.div`
  padding: 14px 18px;
  border: 1px solid var(--divider);
  border-radius: var(--radius-control);
  background: var(--page);
`;
