import { useEffect } from 'react';
import { reportUrl } from '#shared/studio/urls.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';

// A video's checkpoint and the link that reports it are in different widgets.
const shown = createSignal<{ runId: number; position: number } | null>(null);

export function useShowingQuestion(runId: number, position: number | undefined): void {
  useEffect(() => {
    shown.set(position === undefined ? null : { runId, position });
    return () => shown.set(null);
  }, [runId, position]);
}

/** Reports the question that is on the screen, or else the activity. */
export function useReportUrl(activityId?: number): string {
  return reportUrl(useSignal(shown) ?? { activityId });
}
