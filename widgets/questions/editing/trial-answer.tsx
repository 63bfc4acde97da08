import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { InputOf } from '#shared/kit/endpoint.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { previewApi, type Trial } from '#shared/learning/preview-api.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { call, failureMessage } from '../../runtime/api.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { Answer } from '../registry.ts';

const verdicts: Record<Trial['verdict'], { tone: Tone; words: string }> = {
  correct: { tone: 'success', words: 'Marked right.' },
  near: { tone: 'warning', words: 'Marked wrong, but close.' },
  incorrect: { tone: 'error', words: 'Marked wrong.' },
  unreadable: { tone: 'info', words: 'This cannot be marked.' },
  unjudged: { tone: 'info', words: 'A person marks this, with your guide.' },
};

interface TrialAnswerProps {
  type: string;
  view: Fields;
  question: QuestionDraft;
  seed: number;
  canMark: boolean;
}

export function TrialAnswer({ type, view, question, seed, canMark }: TrialAnswerProps): ReactNode {
  const [response, setResponse] = useState<Fields | null>(null);
  const marking = useMutation({
    mutationFn: (input: InputOf<typeof previewApi.preview>) => call(previewApi.preview, input),
  });
  const isCurrent = marking.variables?.question === question && marking.variables.response === response;
  const trial = isCurrent ? marking.data?.trial : null;

  function mark(): void {
    if (response && canMark) marking.mutate({ question, seed, response });
  }

  // The editor sits in its owner's form, which Enter would submit.
  function markOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.defaultPrevented || event.nativeEvent.isComposing) return;
    if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    mark();
  }

  return (
    <Frame className="stack" onKeyDown={markOnEnter}>
      <Answer
        type={type}
        view={view}
        response={response}
        onChange={setResponse}
        isLocked={false}
        pieces={trial?.pieces ?? null}
        rightResponse={null}
      />
      <div aria-live="polite">
        {isCurrent && marking.isError && <Notice tone="error">{failureMessage(marking.error)}</Notice>}
        {trial && <Verdict trial={trial} />}
      </div>
      <div>
        <Button
          variant="white"
          size="sm"
          disabled={!response || !canMark}
          isBusy={marking.isPending}
          onClick={mark}
        >
          Try this answer
        </Button>
      </div>
    </Frame>
  );
}

function Verdict({ trial: { verdict, feedbackHtml, advice, misconception } }: { trial: Trial }): ReactNode {
  return (
    <Notice tone={verdicts[verdict].tone}>
      <strong>{verdicts[verdict].words}</strong> {advice}
      {feedbackHtml && <span dangerouslySetInnerHTML={{ __html: feedbackHtml }} />}
      {misconception && <p className="small">{`Recorded as: ${misconception}`}</p>}
    </Notice>
  );
}

const Frame = styled.div`
  & > [aria-live]:empty {
    margin-top: -16px;
  }
`;
