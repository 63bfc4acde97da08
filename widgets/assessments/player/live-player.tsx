import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { sittingChannel } from '#shared/assessments/channels.ts';
import { hasSecurity } from '#shared/assessments/schemas.ts';
import { type Clock, type OpenScript, sitApi } from '#shared/assessments/sit-api.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { Countdown } from '../../learning/tests/countdown.tsx';
import { call } from '../../runtime/api.ts';
import { outboxStatus, sendLeftovers, sendReliably, settleOutbox } from '../../runtime/outbox.ts';
import { useAction } from '../../runtime/queries.ts';
import { useNudges } from '../../runtime/use-nudges.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useSignal } from '../../ui/signal.ts';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { useIsOnline } from '../../ui/use-online.ts';
import { AnswerFiles } from '../answer-files.tsx';
import { SecurityWatcher } from '../security/watcher.tsx';
import { Cover, OfflineNotice, SavedState, Unsaved, UnsentFiles } from './notices.tsx';
import { Player } from './player.tsx';
import { useAnswers } from './use-answers.ts';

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
  const isCovered = clock.isPaused || isTimeUp;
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
        {isOffline && !isCovered && <OfflineNotice isHandingIn={handingIn.isPending} />}
        {stale.length > 0 && (
          <Notice tone="error">{`Your change to question ${stale.join(' and ')} is not saved. The reason is under the question.`}</Notice>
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
      message={clock.message}
      draft={`place:${id}`}
      notices={notices}
      cover={isCovered && <Cover isPaused={clock.isPaused} isOffline={isOffline} />}
      below={below}
      beforeHandIn={<UnsentFiles />}
      isHandingIn={handingIn.isPending || handingIn.isSuccess}
      onAnswer={change}
      onFlag={flag}
      onHandIn={() => handingIn.mutate()}
    />
  );
}
