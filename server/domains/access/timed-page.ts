import type { PageResult } from '#server/platform/http/page.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { TimedActivity } from '#shared/access/api.ts';
import { startTimer } from './timer.ts';

/** Starts the clock, and renders a page only if there is time for it, or if it is a test that may be finished. */
export async function timedPage(
  member: Member,
  activity: TimedActivity & { isFinishable?: boolean; isSetWork?: boolean },
  render: () => Promise<PageResult>,
): Promise<PageResult> {
  const { isFinishable, isSetWork = false, ...open } = activity;
  const info = await startTimer(member, open);
  const hasSeenOffer = member.flags.seenPaywallOffer === true;
  if (info.timeLeft === 0 && !isFinishable) {
    return {
      status: 402,
      title: 'No free time left',
      layout: 'reading',
      body: null,
      timer: { info, activity: open, paywall: { content: 'withheld', hasSeenOffer, isSetWork } },
    };
  }
  const page = await render();
  return {
    ...page,
    timer: {
      info,
      activity: open,
      paywall: { content: isFinishable ? 'finishable' : 'shown', hasSeenOffer, isSetWork },
    },
  };
}
