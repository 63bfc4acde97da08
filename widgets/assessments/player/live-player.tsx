import { useQuery } from '@tanstack/react-query';
import { Check, CloudOff, Hourglass, Pause } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sittingChannel } from '#shared/assessments/channels.ts';
import { hasSecurity } from '#shared/assessments/schemas.ts';
import { type AskedQuestion, type Clock, type OpenScript, sitApi } from '#shared/assessments/sit-api.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { Countdown } from '../../learning/tests/countdown.tsx';
import { GivenAnswer } from '../../questions/given-answer.tsx';
import { call } from '../../runtime/api.ts';
import { outboxStatus, sendLeftovers, sendReliably, settleOutbox } from '../../runtime/outbox.ts';
import { useAction } from '../../runtime/queries.ts';
import { useNudges } from '../../runtime/use-nudges.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useSignal } from '../../ui/signal.ts';
import { Badge, EmptyState, Notice } from '../../ui/surfaces.tsx';
import { useIsOnline } from '../../ui/use-online.ts';
import { AnswerFiles } from '../answer-files.tsx';
import { SecurityWatcher } from '../security/watcher.tsx';
import { Player } from './player.tsx';
import { type LiveAnswer, useAnswers } from './use-answers.ts';

/** What an earlier page left unsent goes first, so that the answers shown are the latest. */
export function LivePlayer({ responseId: id }: { responseId: number }): ReactNode {
  const query = useQuery({
    queryKey: [sitApi.script.path, id],
    queryFn: () =>
      sendLeftovers()
        .then(() => call(sitApi.script, { id }))
        .catch((error: unknown) => {
          if (error instanceof Refusal && error.status === 409) location.reload();
          throw error;
        }),
  });
  return (
    <Loaded query={query} what="your assessment">
      {(script) => <Sitting script={script} />}
    </Loaded>
  );
}

function Sitting({ script }: { script: OpenScript }): ReactNode {
  const { id, questions, security } = script;
  const { answers, change, flag, sendNow, catchUp, settle } = useAnswers(script);
  const [clock, setClock] = useState(script.clock);
  const [endedClock, setEndedClock] = useState<Clock>();
  const [isReachable, setReachable] = useState(true);
  const isWaiting = useSignal(outboxStatus) === 'waiting';
  const isOffline = !useIsOnline() || isWaiting || !isReachable;
  const isTimeUp = !clock.isPaused && (endedClock === clock || clock.secondsLeft === 0);
  const stale = answers.flatMap(({ theirs, problem }, position) => (theirs || problem ? position + 1 : []));
  const handingIn = useAction(
    () => (sendNow(), sendReliably(sitApi.handIn, { id })),
    () => location.reload(),
  );

  async function readClock(): Promise<void> {
    const next = await call(sitApi.clock, { id }).catch(() => undefined);
    setReachable(next !== undefined);
    if (!next) return;
    if (next.isHandedIn) return (sendNow(), settleOutbox().then(() => location.reload()));
    setClock(next);
    catchUp(next.versions);
  }
  useNudges({ channel: sittingChannel, id }, 10 * second, () => void readClock());

  function endTime(): void {
    sendNow();
    setEndedClock(clock);
    setTimeout(() => void readClock(), 6 * second);
  }

  const filesAt = (position: number): Clock['files'] =>
    clock.files.filter((file) => file.position === position);
  const below = (position: number): ReactNode => (
    <>
      <Unsaved
        question={questions[position]}
        answer={answers[position]}
        onSettle={(keepsOwn) => settle(position, keepsOwn)}
      />
      {questions[position]?.allowsFiles && (
        <AnswerFiles
          responseId={id}
          position={position}
          files={filesAt(position)}
          onChange={(files) =>
            setClock((before) => ({
              ...before,
              files: [
                ...before.files.filter((file) => file.position !== position),
                ...files.map((file) => ({ ...file, position })),
              ],
            }))
          }
        />
      )}
    </>
  );
  const notices = (
    <>
      {hasSecurity(security) && <SecurityWatcher responseId={id} security={security} />}
      <output className="stack announcements">
        {clock.message && (
          <Notice>
            <strong>From your teacher:</strong> {clock.message}
          </Notice>
        )}
        {isOffline && (
          <Notice tone="warning">
            You are offline. Keep working: your answers are kept on this device, and are sent as soon as they
            can be.
          </Notice>
        )}
        {stale.length > 0 && (
          <Notice tone="error">{`Your change to question ${stale.join(' and ')} is not saved. Open it to see why.`}</Notice>
        )}
      </output>
    </>
  );
  const status = (
    <>
      <SavedState
        isOffline={isOffline}
        isRefused={stale.length > 0}
        isSaving={answers.some(({ unconfirmed }) => unconfirmed)}
      />
      {clock.isPaused ? (
        <Badge tone="warning">Clock stopped</Badge>
      ) : (
        <Countdown seconds={clock.secondsLeft} onEnd={endTime} />
      )}
    </>
  );
  return (
    <Player
      {...script}
      working={answers.map((answer, position) => ({ ...answer, hasFiles: filesAt(position).length > 0 }))}
      status={status}
      notices={notices}
      cover={(clock.isPaused || isTimeUp) && <Cover isPaused={clock.isPaused} isOffline={isOffline} />}
      below={below}
      isHandingIn={handingIn.isPending || handingIn.isSuccess}
      onAnswer={change}
      onFlag={flag}
      onHandIn={() => handingIn.mutate()}
    />
  );
}

function SavedState({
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

function Cover({ isPaused, isOffline }: { isPaused: boolean; isOffline: boolean }): ReactNode {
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

function Unsaved({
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
