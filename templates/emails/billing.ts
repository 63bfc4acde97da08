import { formatMoney, formatPrice } from '#shared/billing/money.ts';
import type { FailedPayment, Plan } from '#shared/billing/schemas.ts';
import { failureInWords } from '#shared/billing/wording.ts';
import { formatDay } from '#shared/kit/dates.ts';
import type { Email } from './email.tsx';

interface Reminder {
  plan: Plan;
  date: Date;
  url: string;
}

const footnote = 'Whatever you decide, no work or record is deleted when a plan ends.';

export function renewalEmail({ plan, date, url }: Reminder): Email {
  return {
    subject: 'Your Fernpath plan renews soon',
    paragraphs: [
      'Kia ora,',
      `${plan.name} renews on ${formatDay(date)}, when we will charge your card ${formatMoney(plan.cents)}. If you do not want another year, stop it before then.`,
    ],
    action: { label: 'Review your plan', url },
    footnote,
  };
}

export function trialEndingEmail({ plan, date, url }: Reminder, carriesOn: boolean): Email {
  const outcome = carriesOn
    ? `We will then charge your card ${formatPrice(plan)}, unless you stop it first.`
    : `Your students then go back to the daily free time. You can keep their seats for ${formatPrice(plan)}.`;
  return {
    subject: 'Your Fernpath trial ends soon',
    paragraphs: ['Kia ora,', `Your trial of ${plan.name} ends on ${formatDay(date)}. ${outcome}`],
    action: { label: 'Review your plan', url },
    footnote,
  };
}

export function failedPaymentEmail(failure: Omit<FailedPayment, 'id'>, url: string): Email {
  return {
    subject: 'Your Fernpath payment did not go through',
    paragraphs: ['Kia ora,', failureInWords(failure), 'You can try the same card again, or add another.'],
    action: { label: 'Pay now', url },
    footnote,
  };
}
