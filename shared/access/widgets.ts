import * as z from 'zod/mini';
import { type PropsOf, widget } from '#shared/kit/widget.ts';
import { timedActivity, timerInfo } from './api.ts';

export const paywallTimerWidget = widget('paywall-timer', {
  info: timerInfo,
  /** Null on a page that spends no time. */
  activity: z.nullable(timedActivity),
});

/** Work that a teacher set is timed, but carries no offers. */
const isSetWork = z.boolean();

export const activityPlayerPaywallWidget = widget('activity-player-paywall', {
  /** `withheld` when the page came without its content, and `finishable` for a test that outlasts the free time. */
  content: z.enum(['shown', 'withheld', 'finishable']),
  isSetWork,
});

export const paywallAdvertisementWidget = widget('paywall-advertisement-modal', {
  hasSeenOffer: z.boolean(),
  isSetWork,
});

/** What a page says about the timer. */
export type PageTimer = PropsOf<typeof paywallTimerWidget> & {
  paywall?: PropsOf<typeof activityPlayerPaywallWidget> & PropsOf<typeof paywallAdvertisementWidget>;
};
