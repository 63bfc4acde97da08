import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { type Stage, stage as stageSchema } from '#shared/games/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { useNudges } from '../runtime/use-nudges.ts';

/** A stage with when its time runs out by this device's steady clock, whatever its date says. */
export type TimedStage = Stage & { deadline: number | null };

interface LiveGame<View> {
  view: View;
  stage: TimedStage;
  /** Why the server will no longer show this game. */
  refusal: string | undefined;
  isAway: boolean;
  take: (view: View) => void;
}

/** Follows a game. The socket brings each stage, and `read` what is this person's alone. */
export function useGame<View extends { stage: Stage }>(
  channel: string,
  firstView: View,
  read: () => Promise<View>,
): LiveGame<View> {
  const [view, setView] = useState(firstView);
  const [stage, setStage] = useState(() => timed(firstView.stage));
  const [failure, setFailure] = useState<unknown>();

  const show = useCallback((next: Stage) => {
    const arrived = timed(next);
    setStage((current) => (arrived.version > current.version ? arrived : current));
  }, []);

  function take(next: View): void {
    setFailure(undefined);
    setView((current) => (next.stage.version >= current.stage.version ? next : current));
    show(next.stage);
  }

  const reread = (): void => void read().then(take, setFailure);

  useNudges({ channel, id: stage.id }, 4 * second, reread, (news) => {
    const next = stageSchema.parse(news);
    show(next);
    // A question must not wait behind three hundred reads.
    if (next.phase !== 'countdown' && next.phase !== 'question') reread();
  });

  const whenOverdue = useEffectEvent(reread);
  useEffect(() => {
    if (stage.deadline === null || stage.isPaused) return undefined;
    const timer = setTimeout(whenOverdue, stage.deadline - performance.now() + second / 2);
    return () => clearTimeout(timer);
  }, [stage]);

  const refusal = failure instanceof Refusal && failure.status < 500 ? failure.message : undefined;
  return { view, stage, refusal, isAway: failure !== undefined && !refusal, take };
}

export function useSecondsLeft({ deadline, isPaused, millisecondsLeft }: TimedStage): number | null {
  const [moment, setMoment] = useState(() => performance.now());
  useEffect(() => {
    const ticking = setInterval(() => setMoment(performance.now()), 200);
    return () => clearInterval(ticking);
  }, []);
  if (deadline === null || millisecondsLeft === null) return null;
  return Math.ceil(
    (isPaused ? millisecondsLeft : Math.min(millisecondsLeft, Math.max(0, deadline - moment))) / second,
  );
}

function timed(stage: Stage): TimedStage {
  return {
    ...stage,
    deadline: stage.millisecondsLeft === null ? null : performance.now() + stage.millisecondsLeft,
  };
}
