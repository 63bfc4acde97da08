import { lastDayOf } from '#shared/classrooms/access-types.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { formatMoney } from './money.ts';
import type { Card, CurrentPlan, FailedPayment } from './schemas.ts';

const payers = {
  licence: 'Your school’s licence gives you unlimited time',
  seat: 'A seat on your teacher’s plan gives you unlimited time',
  parent: 'Your parent’s plan gives you unlimited time',
  code: 'A code gives you unlimited time',
};

/** A seat or a parent's plan renews, so its end says nothing. */
export function coverageInWords({ source, endsAt }: CurrentPlan['coverage'][number]): string {
  return `${payers[source]}${endsAt && (source === 'code' || source === 'licence') ? ` until ${formatDay(lastDayOf(endsAt))}` : ''}.`;
}

export function failureInWords({
  cents,
  accessEndsAt,
  hasAccess,
  isForChild,
}: Omit<FailedPayment, 'id'>): string {
  const [whose, holder] = isForChild ? ['your child’s', 'Their'] : ['your', 'Your'];
  const outcome = hasAccess
    ? `${holder} access ends on ${formatDay(accessEndsAt)} unless it is paid.`
    : `${holder} plan is on hold until it is paid.`;
  return `We could not take ${formatMoney(cents)} to renew ${whose} plan. ${outcome}`;
}

export function cardInWords({ brand, lastDigits }: Card): string {
  return `${brand.charAt(0).toUpperCase()}${brand.slice(1)} ending ${lastDigits}`;
}
