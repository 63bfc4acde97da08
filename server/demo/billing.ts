import { allPlans, makeBatch, openCheckout, redeem, sync } from '#server/domains/billing/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { daysAgo } from './days-ago.ts';
import { payCheckout } from './stripe/cardholder.ts';
import { faults } from './stripe/faults.ts';

type Cast = Record<'teacher' | 'student' | 'staff', Member>;

/** The teacher has paid for seats for a few months, and the student has a sponsor's code. */
export async function seedBilling({ teacher, student, staff }: Cast): Promise<void> {
  if (settings().PAYWALL === 'off') return;
  const lastDay = toLocalTime(fromNow(365 * day)).slice(0, 10);
  const batch = {
    name: 'Demo scholarships',
    sponsor: 'Demo Community Trust',
    count: 20,
    days: 1000,
    useLimit: 1,
    lastDay,
  };
  const { codes } = await makeBatch(staff.id, batch);
  await daysAgo(45, () => redeem(student.id, orNotFound(codes[0])));
  if (!settings().STRIPE_SECRET_KEY) await buySeats(teacher);
}

async function buySeats(teacher: Member): Promise<void> {
  const plan = orNotFound((await allPlans()).find(({ slug }) => slug === 'basic'));
  faults.dropsWebhooks = true;
  await daysAgo(75, async () =>
    payCheckout((await openCheckout(teacher, plan.id)).sessionId, { card: 'succeeds' }),
  );
  await sync(teacher.id);
  faults.dropsWebhooks = false;
}
