import { timedPage } from '#server/domains/access/index.ts';
import type { PageResult } from '#server/platform/http/page.ts';
import { logFault } from '#server/platform/log.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { ActivityPlace } from '#shared/curriculum/outline.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import { Refusal } from '#shared/kit/errors.ts';
import type { SetWork } from '#shared/learning/widgets.ts';
import { playerPage } from '#templates/learning/player-page.tsx';
import { contentErrorPage } from '#templates/studio/content-error-page.tsx';
import { openActivity } from './activities.ts';
import { restartIfOlder } from './activity-runs.ts';
import { masteryOf } from './mastery.ts';
import { progressOf } from './progress.ts';
import { timeOnActivity } from './timing.ts';

/** As set work, a quiz that was finished before `since` starts afresh. */
export function activityPage(
  member: Member,
  place: ActivityPlace,
  setWork?: SetWork & { since: Date },
): Promise<PageResult> {
  return timedPage(
    member,
    { ...timeOnActivity(place.activity), isSetWork: setWork !== undefined },
    async () => {
      if (setWork) await restartIfOlder(member.id, place, setWork.since);
      const activity = await openActivity(member.id, place).catch(unlessRefused);
      if (!activity) return failedPage(place);
      return playerPage({
        place,
        setWork,
        activity,
        progress: await progressOf(member.id, place.standard),
        mastery: await masteryOf(member.id),
      });
    },
  );
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) throw error;
  logFault('An activity could not load', error);
  return undefined;
}

function failedPage({ activity }: ActivityPlace): PageResult {
  const about = { subject: { activityId: activity.id }, backUrl: activityUrl(activity), failedToLoad: true };
  return { ...contentErrorPage(about), status: 500 };
}
