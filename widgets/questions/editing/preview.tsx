import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { previewApi, type QuestionPreview } from '#shared/learning/preview-api.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { call, failureMessage } from '../../runtime/api.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { PreviewKey } from './preview-key.tsx';
import { TrialAnswer } from './trial-answer.tsx';

const typingPause = 400;

export function Preview({ draft, firstSeed = 1 }: { draft: QuestionDraft; firstSeed?: number }): ReactNode {
  const [seed, setSeed] = useState(firstSeed);
  const question = useSettled(draft);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [previewApi.preview.path, question, seed],
    queryFn: () => call(previewApi.preview, { question, seed }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Sheet className="stack" aria-label="Preview" aria-busy={isFetching || question !== draft} tabIndex={0}>
      <div className="spread">
        <h3>What students see</h3>
        {draft.template && (
          <Button variant="white" size="sm" onClick={() => setSeed(seed + 1)}>
            <Dices aria-hidden />
            New numbers
          </Button>
        )}
      </div>
      {error && (
        <Notice tone="error">
          {failureMessage(error)}{' '}
          <Button variant="link" size="sm" onClick={() => void refetch()}>
            Try again
          </Button>
        </Notice>
      )}
      {!data && !error && <Loading>Loading the preview</Loading>}
      {data && (
        <>
          <div aria-live="polite">
            <Faults faults={data.faults} />
          </div>
          <Paper preview={data} question={question} seed={seed} />
          {data.faults.length === 0 && <PreviewKey preview={data} />}
        </>
      )}
    </Sheet>
  );
}

function Paper({
  preview,
  ...asked
}: {
  preview: QuestionPreview;
  question: QuestionDraft;
  seed: number;
}): ReactNode {
  const { type, stemHtml, view, key } = preview;
  return (
    <div className="card stack">
      {stemHtml ? (
        <div className="prose" dangerouslySetInnerHTML={{ __html: stemHtml }} />
      ) : (
        <p className="muted">Your question will appear here.</p>
      )}
      {view && (
        <TrialAnswer
          key={JSON.stringify([type, stemHtml, view])}
          type={type}
          view={view}
          canMark={key !== null}
          {...asked}
        />
      )}
    </div>
  );
}

function Faults({ faults }: { faults: string[] }): ReactNode {
  if (faults.length === 0) return <Notice tone="success">This question is ready to use.</Notice>;
  return (
    <Notice tone="warning">
      <strong>Still to do</strong>
      <ul>
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </Notice>
  );
}

function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), typingPause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

const Sheet = styled.section`
  padding: clamp(12px, 3vw, 16px);
  border-radius: var(--radius-card);
  background: var(--page);

  & > * {
    flex: none;
  }

  @container (width >= 760px) {
    position: sticky;
    top: 24px;
    max-height: calc(100dvh - 160px);
    overflow-y: auto;
  }
`;
