import { Check, CloudOff, Hourglass, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AskedQuestion } from '#shared/assessments/sit-api.ts';
import { GivenAnswer } from '../../questions/given-answer.tsx';
import { useUnsentUploads } from '../../runtime/uploads.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, EmptyState, Notice } from '../../ui/surfaces.tsx';
import type { LiveAnswer } from './use-answers.ts';

export function SavedState({
  isOffline,
  isRefused,
  isSaving,
}: Record<'isOffline' | 'isRefused' | 'isSaving', boolean>): ReactNode {
  if (isRefused) return <Badge tone="error">Not saved</Badge>;
  return (
    <span className="cluster tight muted small">
      {isOffline ? <CloudOff aria-hidden /> : !isSaving && <Check aria-hidden />}
      {isOffline ? 'Kept on this device' : isSaving ? 'Saving…' : 'Saved'}
    </span>
  );
}

export function Cover({ isPaused, isOffline }: { isPaused: boolean; isOffline: boolean }): ReactNode {
  if (isPaused)
    return (
      <EmptyState
        icon={Pause}
        title="Your teacher has paused the assessment"
        text="Your answers are kept, and you lose no time."
      />
    );
  const text = isOffline
    ? 'What reached us is handed in for you. Keep this page open and tell your teacher: the rest is sent when you are back online, for them to accept.'
    : 'Your answers are being handed in for you.';
  return <EmptyState icon={Hourglass} title="Time is up" text={text} />;
}

export function Unsaved({
  question,
  answer,
  onSettle,
}: {
  question?: AskedQuestion;
  answer?: LiveAnswer;
  onSettle: (keepsOwn: boolean) => void;
}): ReactNode {
  if (answer?.problem) return <Notice tone="error">{answer.problem}</Notice>;
  if (!question || !answer?.theirs) return null;
  return (
    <Notice tone="warning">
      <div className="stack">
        <strong>This answer was changed in another tab or on another device. Which one do you want?</strong>
        <GivenAnswer
          label="The saved answer"
          question={{ ...question, lastResponse: answer.theirs.answer, pieces: null, key: null }}
        />
        <div className="cluster">
          <Button variant="white" size="sm" onClick={() => onSettle(false)}>
            Use the saved answer
          </Button>
          <Button variant="white" size="sm" onClick={() => onSettle(true)}>
            Keep the one on this page
          </Button>
        </div>
      </div>
    </Notice>
  );
}

export function OfflineNotice({ isHandingIn }: { isHandingIn: boolean }): ReactNode {
  return (
    <Notice tone="warning">
      {isHandingIn
        ? 'You are offline, so it is not handed in yet. Keep this page open and tell your teacher: it is sent as soon as it can be.'
        : 'You are offline. Keep working: your answers are kept on this device, and are sent as soon as they can be.'}
    </Notice>
  );
}

export function UnsentFiles(): ReactNode {
  const names = useUnsentUploads().map(({ file }) => file.name);
  if (names.length === 0) return null;
  return (
    <Notice tone="warning">
      {`${names.join(' and ')} ${names.length === 1 ? 'has' : 'have'} not reached us. A file that has not arrived when you hand in is left out.`}
    </Notice>
  );
}
