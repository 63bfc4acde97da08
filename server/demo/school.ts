import {
  acceptTeacher,
  addOne,
  addPhoto,
  askToBeVerified,
  type AtSchool,
  changeSettings,
  issueLicence,
  saveDepartment,
  setLink,
  storeRequest,
} from '#server/domains/schools/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { daysAgo } from './days-ago.ts';
import { secondClass, studentNumber } from './roll.ts';

type School = AtSchool['school'];

export async function seedTeachers(school: School, admin: Member, teacher: Member): Promise<void> {
  const teacherIds = [
    await acceptTeacher(school, teacher.id, { route: 'admin', actorId: admin.id }),
    await acceptTeacher(school, admin.id, { route: 'staff', actorId: null, isAdmin: true }),
  ];
  await saveDepartment({ member: admin, school }, { name: 'Mathematics', headId: teacherIds[1], teacherIds });
  await saveDepartment({ member: admin, school }, { name: 'Science', teacherIds: [] });
  await changeSettings(school.id, { staffDomains: ['staff.demo.example'] });
}

/** The licence covers the admin's class. The teacher's class stays on her own plan, so that the demo shows both. */
export async function seedLicence(school: School, admin: Member, staff: Member): Promise<void> {
  if (settings().PAYWALL === 'on') {
    const dayIn = (days: number): string => toLocalTime(fromNow(days * day)).slice(0, 10);
    const licence = { schoolID: school.id, seats: 40, price: '920', purchaseOrder: 'DEMO-1042' };
    await daysAgo(60, () => issueLicence(staff.id, { ...licence, firstDay: dayIn(0), lastDay: dayIn(364) }));
  }
  for (const [index, name] of secondClass.entries()) {
    const [firstName = '', lastName = ''] = name.split(' ');
    await addOne(
      { member: admin, school },
      { id: 0, type: 'students', firstName, lastName, studentId: studentNumber(2, index) },
    );
  }
  await setLink(school.id, { link: 'new', domains: 'students.demo.example' });
}

/** Something in the admin's queue, and in each of the staff's. */
export async function seedRequests(school: School, applicant: Member): Promise<void> {
  await askToBeVerified(applicant.id, {
    schoolID: school.id,
    subjects: ['Physics'],
    registrationNumber: '000000',
  });
  await addPhoto(applicant.id, await certificate());
  const request = {
    firstName: 'Helen',
    surname: 'Marsh',
    email: 'principal@example-high.example',
    schoolName: 'Example High School',
  };
  await storeRequest('pilot', {
    ...request,
    seats: 120,
    message: 'We would like to try it with Year 12 next term.',
  });
}

async function certificate(): Promise<File> {
  const { default: sharp } = await import('sharp');
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" fill="#D9D1E8">
    <rect width="640" height="400" fill="#fff"/><rect width="640" height="70" fill="#5B2BA8"/>
    <circle cx="130" cy="190" r="50"/><path d="M50 340a80 85 0 0 1 160 0z"/>
    <path d="M270 150h310v24H270zm0 60h240v24H270zm0 60h280v24H270z"/></svg>`;
  return new File([new Uint8Array(await sharp(Buffer.from(drawing)).png().toBuffer())], 'certificate.png');
}
