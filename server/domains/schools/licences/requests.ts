import { readClassList } from '#server/domains/classrooms/index.ts';
import { addressesOf, schoolColumns, staffIds, teacherDetails } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import type { Tables } from '#server/db/tables.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { checkRecaptcha } from '#server/platform/gateways/recaptcha.ts';
import { senderKey, type Visit } from '#server/platform/http/visit.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { hour } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound, Refusal } from '#shared/kit/errors.ts';
import type { Named } from '#shared/members/names.ts';
import type { licencesApi } from '#shared/schools/licences-api.ts';
import type { ListType } from '#shared/schools/roll-api.ts';
import { staffSchoolsUrl } from '#shared/schools/urls.ts';

type Form = ParsedInputOf<typeof licencesApi.sendLists>;
type Kind = Tables['licenceRequests']['kind'];
export type SentLists = Partial<
  Record<ListType, (Named & { email: string | null; studentId: string | null; year?: number })[]>
>;

const perSender = new RateLimit({
  name: 'licence-requests',
  allowed: 20,
  per: hour,
  message: 'We have had a lot of requests from you. Try again in an hour.',
});

export async function takeRequest(visit: Visit, kind: Kind, form: Form): Promise<void> {
  if (!form.schoolId && !form.schoolName) throw invalid({ schoolId: 'Choose your school.' });
  if (!visit.member) await checkRecaptcha('interest', form.recaptchaToken);
  await perSender.spend(senderKey(visit));
  const lists = {
    students: await peopleIn(form.students, 'students'),
    teachers: await peopleIn(form.teachers, 'teachers'),
  };
  await storeRequest(kind, form, visit.member?.id, lists);
}

/** For a teacher whose account already says who they are. Asking again replaces their open request. */
export async function takeOwnRequest(
  { id, firstName, lastName }: Member,
  kind: Kind,
  more: Pick<Form, 'seats' | 'message'> = {},
): Promise<void> {
  const [[address], { school }] = [await addressesOf(id), await teacherDetails(id)];
  if (!address) throw conflict('Add an email address to your account first, so that we can reply.');
  await perSender.spend(id);
  await transaction(async () => {
    await db()
      .deleteFrom('licenceRequests')
      .where('memberId', '=', id)
      .where('kind', '=', kind)
      .where('closedAt', 'is', null)
      .execute();
    await storeRequest(
      kind,
      {
        firstName,
        surname: lastName,
        email: address.email,
        schoolId: school?.id,
        schoolName: school?.name,
        ...more,
      },
      id,
    );
  });
}

export function storeRequest(
  kind: Kind,
  { firstName, surname, email, seats, message, schoolId, schoolName }: Form,
  memberId?: number,
  lists: SentLists = {},
): Promise<void> {
  return transaction(async () => {
    const school = await schoolColumns({ schoolID: schoolId, schoolName });
    await db()
      .insertInto('licenceRequests')
      .values({
        kind,
        memberId,
        firstName,
        surname,
        email,
        seats,
        message,
        ...school,
        lists: JSON.stringify(lists),
        createdAt: now(),
      })
      .execute();
    await notify(await staffIds(), {
      topic: 'licence-requests',
      title: 'A school is waiting for a reply',
      detail: 'There is a new request in the queue.',
      url: staffSchoolsUrl,
    });
  });
}

/** With a licence, its lists wait for that school's admin to check. */
export function closeRequest(staffId: number, id: number, licenceId?: number): Promise<void> {
  return transaction(async () => {
    const outcome = licenceId ? { licenceId } : { lists: null };
    orNotFound(
      await db()
        .updateTable('licenceRequests')
        .set({ ...outcome, closedAt: now() })
        .where('id', '=', id)
        .where('closedAt', 'is', null)
        .returning('id')
        .executeTakeFirst(),
    );
    await audit('licence-request.closed', { actorId: staffId, details: { requestId: id, licenceId } });
  });
}

export async function hasOpenRenewal(schoolId: number): Promise<boolean> {
  const found = await db()
    .selectFrom('licenceRequests')
    .select('id')
    .where('schoolId', '=', schoolId)
    .where('kind', '=', 'renewal')
    .where('closedAt', 'is', null)
    .executeTakeFirst();
  return found !== undefined;
}

export async function listsSentFor(licenceId: number): Promise<SentLists> {
  return (
    (
      await db()
        .selectFrom('licenceRequests')
        .select('lists')
        .where('licenceId', '=', licenceId)
        .executeTakeFirst()
    )?.lists ?? {}
  );
}

export async function sentListAsFile(licenceId: number, type: ListType): Promise<File> {
  const rows = orNotFound((await listsSentFor(licenceId))[type]).map(
    ({ firstName, surname, studentId, email, year }) => [firstName, surname, studentId, email, year ?? null],
  );
  return writeSpreadsheet(
    { name: type, headings: ['First name', 'Last name', 'Student ID', 'Email', 'Year'], rows },
    'csv',
  );
}

async function peopleIn(file: File | undefined, type: ListType): Promise<SentLists[ListType]> {
  if (!file) return undefined;
  try {
    const { students, ambiguity } = await readClassList(
      Buffer.from(await file.arrayBuffer()),
      undefined,
      type,
    );
    if (ambiguity)
      throw invalid({ file: 'Head its columns First name, Last name and Email, and try again.' });
    return students;
  } catch (error) {
    throw error instanceof Refusal && error.status === 422
      ? invalid({ [type]: `Your list of ${type}: ${error.message}` })
      : error;
  }
}
