import { type LicencePool, saveLicencePool } from '#server/domains/access/index.ts';
import { taxDocument } from '#server/domains/billing/index.ts';
import { listedSchool } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { daysLater, fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { settings } from '#server/platform/settings.ts';
import { centsIn } from '#shared/billing/money.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, notFound } from '#shared/kit/errors.ts';
import type { licencesApi, SchoolLicences } from '#shared/schools/licences-api.ts';
import { licenceInWords } from '#shared/schools/wording.ts';
import { fillSeats } from '../roll/records.ts';
import { lockSchool, schoolNamedByStaff } from '../settings.ts';
import { appointAdmin } from '../teachers/managing.ts';
import { gatherRequests } from '../teachers/verifying.ts';
import { tellAdmins } from './notices.ts';
import { licencesOf, licenceWithId, type StoredLicence } from './records.ts';
import { closeRequest, hasOpenRenewal } from './requests.ts';

export async function licencesFor(schoolId: number): Promise<SchoolLicences> {
  return { licences: await licencesOf(schoolId), isRenewalAsked: await hasOpenRenewal(schoolId) };
}

export function issueLicence(
  staffId: number,
  wanted: ParsedInputOf<typeof licencesApi.issue>,
): Promise<{ id: number; schoolId: number }> {
  const { requestId, seats, firstDay, lastDay, price, purchaseOrder, adminEmail } = wanted;
  const [invoicedCents, pool] = [
    centsIn(price),
    { seats, startsAt: fromLocalTime(`${firstDay}T00:00`), endsAt: endOf(lastDay) },
  ];
  if (settings().PAYWALL === 'off') throw conflict('This site has no timer, so a school needs no licence.');
  if (invoicedCents === null) throw invalid({ price: 'Enter dollars, like 4600 or 4,600.00.' });
  if (pool.endsAt <= now()) throw invalid({ lastDay: 'Choose today or a later day.' });
  return transaction(async () => {
    const school = await schoolNamedByStaff(wanted);
    await lockSchool(school.id);
    await checkDates(school.id, pool);
    const invoice = {
      invoicedCents,
      invoicedFor: `School licence: ${licenceInWords(wanted)}`,
      purchaseOrder: purchaseOrder || null,
      issuedAt: now(),
    };
    const { id } = await db()
      .insertInto('licences')
      .values({ ...invoice, schoolId: school.id, seatPoolId: await saveLicencePool(school.id, pool) })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (requestId) await closeRequest(staffId, requestId, id);
    await gatherRequests(school);
    if (adminEmail) await appointAdmin(school, adminEmail, staffId);
    await fillSeats(school.id);
    await tellAdmins(
      school.id,
      `${school.name} has a new licence`,
      `It is for ${licenceInWords(wanted)}. Your roll keeps its seats.`,
    );
    await audit('licence.issued', { actorId: staffId, details: { licenceId: id, seats, invoicedCents } });
    return { id, schoolId: school.id };
  });
}

export async function amendLicence(
  staffId: number,
  { id, seats, lastDay, purchaseOrder }: ParsedInputOf<typeof licencesApi.amend>,
): Promise<void> {
  const { schoolId, pool: before } = await licenceWithId(id);
  const pool = { ...before, seats, endsAt: endOf(lastDay) };
  await transaction(async () => {
    await lockSchool(schoolId);
    await checkDates(schoolId, pool);
    await saveLicencePool(schoolId, pool);
    await db()
      .updateTable('licences')
      .set({
        purchaseOrder: purchaseOrder || null,
        remindedDays: null,
        ...(pool.endsAt > now() && { isEndTold: false }),
      })
      .where('id', '=', id)
      .execute();
    await fillSeats(schoolId);
    await audit('licence.amended', { actorId: staffId, details: { licenceId: id, seats, lastDay } });
  });
}

export async function invoiceFor({
  id,
  schoolId,
  invoicedCents,
  invoicedFor,
  issuedAt,
  purchaseOrder,
}: StoredLicence): Promise<File> {
  if (invoicedCents === 0) throw notFound('That licence was free, so it has no invoice.');
  const { name, town, number } = await listedSchool(schoolId);
  const reference = `LIC-${String(id).padStart(5, '0')}`;
  const { BANK_ACCOUNT } = settings();
  return taxDocument({
    kind: 'Tax invoice',
    number: reference,
    date: issuedAt,
    buyer: [name, town ?? '', number ? `School number ${number}` : `Customer number ${schoolId}`],
    description: invoicedFor,
    cents: invoicedCents,
    notes: [
      ...(purchaseOrder ? [`Your purchase order: ${purchaseOrder}`] : []),
      `Please pay by the 20th of next month${BANK_ACCOUNT ? ` to account ${BANK_ACCOUNT}` : ''}, with the reference ${reference}.`,
    ],
  });
}

async function checkDates(
  schoolId: number,
  { id, startsAt, endsAt }: Omit<LicencePool, 'id'> & { id?: number },
): Promise<void> {
  if (endsAt <= startsAt) throw invalid({ lastDay: 'The last day cannot come before the first.' });
  const other = (await licencesOf(schoolId)).find(
    ({ pool }) => pool.id !== id && pool.startsAt < endsAt && startsAt < pool.endsAt,
  );
  if (other)
    throw conflict(
      `That overlaps this school’s licence for ${licenceInWords(other)}. Change that one, or follow on from it.`,
    );
}

function endOf(lastDay: string): Date {
  return daysLater(fromLocalTime(`${lastDay}T00:00`), 1);
}
