import { addressesOf, staffMember, student, teacher, teacherDetails } from '#server/domains/members/index.ts';
import { type Page, page, type PageResult } from '#server/platform/http/page.ts';
import { anyone, narrow, signedIn } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl, settings } from '#server/platform/settings.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import {
  interestUrl,
  joinSchoolUrl,
  pilotUrl,
  schoolSlipsUrl,
  type SchoolTab,
  schoolUrl,
  staffSchoolsUrl,
  staffTeachersUrl,
  teacherInvitationUrl,
  verificationUrl,
} from '#shared/schools/urls.ts';
import type { Sender } from '#shared/schools/widgets.ts';
import { slipsPage } from '#templates/classrooms/slips-page.tsx';
import { interestPage, pilotPage } from '#templates/schools/interest-pages.tsx';
import { invitationsPage, joinSchoolPage, verificationPage } from '#templates/schools/joining-pages.tsx';
import { rollPage, schoolPage, tabsFor } from '#templates/schools/school-pages.tsx';
import { staffSchoolsPage, staffTeachersPage } from '#templates/schools/staff-pages.tsx';
import { licencesFor } from './licences/licences.ts';
import { schoolsForStaff } from './licences/staff.ts';
import { overviewFor } from './overview.ts';
import { asAdminOf, type AtSchool, atSchool } from './policies.ts';
import { slipsOfRoll } from './roll/changing.ts';
import { linkFor, offersQuery } from './roll/joining.ts';
import { rollOf, seatsOfSchool } from './roll/records.ts';
import { rollFor } from './roll/view.ts';
import { invitationsFor } from './teachers/inviting.ts';
import { teachersOf } from './teachers/records.ts';
import { waitingTeachers } from './teachers/staff-queue.ts';
import { standingOf, verifyByDomain } from './teachers/verifying.ts';

const administersOwnSchool = narrow(signedIn, async ({ member }) =>
  asAdminOf(member, orNotFound(await atSchool(member)).school.id),
);

const mightBuy = narrow(anyone, () => {
  if (settings().PAYWALL === 'off') throw notFound();
  return {};
});

export const pages: Page[] = [
  page(schoolUrl(), teacher, async ({ member }, visit) => {
    const held = await atSchool(member);
    return held?.isAdmin || held?.headedIds.length
      ? leadersPage(held, queryText(visit, 'tab'))
      : { redirect: verificationUrl };
  }),

  page(verificationUrl, teacher, async ({ member }) => {
    await verifyByDomain(member.id);
    return verificationPage(await standingOf(member.id));
  }),

  page(teacherInvitationUrl(), signedIn, async ({ member }, visit) => {
    const token = queryText(visit, 'token');
    return invitationsPage({ token, invitations: await invitationsFor(member.id, token) });
  }),

  page(schoolSlipsUrl, administersOwnSchool, async (held, visit) => {
    const only = queryText(visit, 'student');
    const from = {
      name: held.school.name,
      url: schoolUrl('students'),
      section: { id: 'school', label: 'School', url: schoolUrl() },
    };
    return slipsPage({
      from,
      slips: await slipsOfRoll(held, only ? Number(only) : undefined),
      address: absoluteUrl('/slip'),
    });
  }),

  page(joinSchoolUrl(), student, async ({ member }, visit) => {
    const [token, link] = [queryText(visit, 'invitation'), queryText(visit, 'link')];
    return joinSchoolPage({
      token,
      offer: link ? undefined : (await offersQuery(member.id, token).execute())[0],
      link: link ? await linkFor(member.id, link) : undefined,
    });
  }),

  page(pilotUrl, mightBuy, async ({ member }) => pilotPage({ sender: await senderFrom(member) })),
  page(interestUrl, mightBuy, async ({ member }) =>
    interestPage({ sender: await senderFrom(member), isTeacher: member?.primaryRole === 'Teacher' }),
  ),
  page(staffTeachersUrl, staffMember, async () => staffTeachersPage(await waitingTeachers())),
  page(staffSchoolsUrl, staffMember, async () => staffSchoolsPage(await schoolsForStaff())),
];

async function leadersPage(held: AtSchool, asked: string | undefined): Promise<PageResult> {
  const { school, isAdmin } = held;
  const tabs = tabsFor(isAdmin, settings().PAYWALL === 'on');
  const tab: SchoolTab = tabs.find((name) => name === asked) ?? tabs[0] ?? 'departments';
  const frame = { schoolName: school.name, tabs, tab };
  if (tab === 'students') return rollPage(frame, { schoolId: school.id, roll: await rollFor(school.id) });
  const administered = isAdmin && {
    ...(await licencesFor(school.id)),
    seats: await seatsOfSchool(school.id),
    teacherRequests: (await teachersOf(school.id)).filter(
      ({ status, isInvited }) => status === 'Pending' && !isInvited,
    ).length,
    studentRequests: (await rollOf(school.id)).filter(({ state }) => state === 'requested').length,
  };
  const overview = tab === 'overview' || tab === 'departments' ? await overviewFor(held) : undefined;
  return schoolPage(frame, { schoolId: school.id, tab, overview, administered: administered || undefined });
}

async function senderFrom(member: Member | null): Promise<Sender> {
  if (!member) return { firstName: '', surname: '', email: '', school: null };
  const [address] = await addressesOf(member.id);
  return {
    firstName: member.firstName,
    surname: member.lastName,
    email: address?.email ?? '',
    school: (await teacherDetails(member.id)).school,
  };
}
