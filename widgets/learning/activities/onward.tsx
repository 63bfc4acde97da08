import { ArrowRight } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { progressReceived } from '../progress-slice.ts';
import { Recording } from '../recorder.ts';
import { UnsentNotice } from '../runs/frame.tsx';

export interface NextLink {
  title: string;
  url: string;
}

/** A refusal is not worth the student's attention. Any other failure is kept and sent again. */
export function useCompletion(activityId: number): () => Promise<void> {
  const dispatch = useAppDispatch();
  const { complete } = use(Recording);
  return async () => {
    const record = await complete?.(activityId).catch(() => undefined);
    if (record) dispatch(progressReceived([record]));
  };
}

/** The button that completes an activity, and leads to the next. */
export function Onward({
  activityId,
  next,
  action,
}: {
  activityId: number;
  next: NextLink;
  action: string;
}): ReactNode {
  const complete = useCompletion(activityId);
  const isDone = useAppSelector((state) => state.progress[activityId]?.completedActivity);
  const [isLeaving, setLeaving] = useState(false);

  async function finish(): Promise<void> {
    setLeaving(true);
    await complete();
    setLeaving(false);
    location.assign(next.url);
  }

  return (
    <>
      <UnsentNotice />
      <div className="spread no-print">
        <p className="muted">Next: {next.title}</p>
        <Button size="lg" isBusy={isLeaving} onClick={() => void finish()}>
          {isDone ? 'Continue' : action}
          <ArrowRight aria-hidden />
        </Button>
      </div>
    </>
  );
}
