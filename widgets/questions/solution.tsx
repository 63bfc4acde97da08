import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { useFocusOnArrival } from '../ui/use-focus.ts';

export function Solution({
  question: { key },
  load,
}: {
  question: QuestionState;
  load?: () => Promise<string>;
}): ReactNode {
  const loading = useAction(async () => load?.());
  const heading = useFocusOnArrival<HTMLHeadingElement>(loading.isSuccess);
  const html = key?.solutionHtml ?? loading.data;
  if (!key || key.solutionHtml === '') return null;
  if (html === '') return <p className="muted">This question has no worked solution.</p>;
  return (
    <Working>
      {html === undefined ? (
        <Button variant="link" size="sm" isBusy={loading.isPending} onClick={() => loading.mutate()}>
          Show the worked solution
        </Button>
      ) : (
        <>
          <h2 ref={heading} tabIndex={-1}>
            {key.guide.length > 0 ? 'Model answer' : 'Worked solution'}
          </h2>
          <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        </>
      )}
    </Working>
  );
}

const Working = styled.div`
  padding-top: 16px;
  border-top: 1px solid var(--divider);

  h2 {
    margin-bottom: 8px;
    font-size: var(--paragraph-md);
  }
`;
