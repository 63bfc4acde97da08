import {
  confirmAddress,
  createAccount,
  saveNceaDetails,
  setDataSharing,
} from '#server/domains/members/index.ts';
import {
  approveRecruiter,
  createScholarship,
  requestApproval,
  saveCareerProfile,
  setEntryScore,
  setSaved,
  shareWith,
} from '#server/domains/pathways/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { type Criteria, noCriteria } from '#shared/pathways/eligibility.ts';
import { type Answers, statements } from '#shared/pathways/fit.ts';
import type { StudyArea } from '#shared/pathways/study-areas.ts';

const university = 'Demo University (fictional)';
const polytechnic = 'Sample Polytechnic (fictional)';

const scholarships: [
  institution: string,
  name: string,
  dollars: number,
  days: number,
  area: StudyArea | null,
  criteria: Partial<Criteria>,
  description: string,
][] = [
  [
    university,
    'First Step Scholarship',
    3000,
    12,
    null,
    { level: 2 },
    'Helps with first-year costs, in any degree.',
  ],
  [
    polytechnic,
    'Wellington Makers Grant',
    1500,
    30,
    'Design and media',
    { region: 'Wellington' },
    'Pays for tools and materials.',
  ],
  [
    university,
    'Health Futures Scholarship',
    8000,
    45,
    'Health',
    { needsEntrance: true, subject: 'Biology' },
    'For a first degree in nursing, medicine or pharmacy.',
  ],
  [
    polytechnic,
    'Bridge Builders Award',
    5000,
    60,
    'Engineering',
    { level: 3, subject: 'Physics' },
    'Covers a year of fees, with a summer placement.',
  ],
  [
    university,
    'Top Scholar Award',
    20_000,
    90,
    null,
    { level: 2, endorsement: 'Excellence', rankScore: 280 },
    'Paid over three years of study.',
  ],
];

const entryScores: [institution: string, area: StudyArea, rankScore: number][] = [
  [university, 'Engineering', 250],
  [university, 'Health', 230],
  [university, 'Science', 160],
  [university, 'Business', 180],
  [polytechnic, 'Engineering', 150],
  [polytechnic, 'Computing', 140],
];

const students = [
  'Aroha Kingi',
  'Daniel Cho',
  'Sela Taufa',
  'Ruby Marsh',
  'Arjun Rao',
  'Nikau Pene',
  'Lily Zhou',
  'Oscar Webb',
  'Mia Leota',
  'Jack Doyle',
];

type People = Record<'recruiter' | 'otherRecruiter' | 'staff' | 'student', Member>;

export async function seedPathways(
  { recruiter, otherRecruiter, staff, student }: People,
  schoolId: number,
): Promise<void> {
  for (const [member, institution] of [
    [recruiter, university],
    [otherRecruiter, polytechnic],
  ] as const) {
    await requestApproval(member, { institution, jobTitle: 'Schools adviser' });
    await approveRecruiter(staff, member.id, institution);
  }
  await seedListings(staff, student);
  await saveCareerProfile(student.id, {
    year: 12,
    region: 'Wellington',
    career: 'Engineer',
    subjects: ['Calculus', 'Physics'],
    answers: liking('building', 'puzzles', 'testing'),
  });
  for (const [index, name] of students.entries()) {
    const member = await seedStudent(name, index);
    if (index < 3) await optIn(member, schoolId, index > 0);
  }
}

async function seedListings(staff: Member, student: Member): Promise<void> {
  const manager = { member: staff, institution: null };
  for (const [institution, name, dollars, days, studyArea, criteria, description] of scholarships) {
    const closesOn = toLocalTime(fromNow(days * day)).slice(0, 10);
    const form = { institution, name: `${name} (fictional)`, description, dollars, closesOn, studyArea };
    const { id } = await createScholarship(manager, {
      ...form,
      ...noCriteria,
      ...criteria,
      url: '',
      isPublished: true,
    });
    if (studyArea === 'Engineering') await setSaved(student.id, id, true);
  }
  for (const [institution, studyArea, rankScore] of entryScores)
    await setEntryScore(manager, { institution, studyArea, rankScore });
}

function liking(...names: string[]): Answers {
  return Object.fromEntries(statements.map(({ name }) => [name, names.includes(name) ? 'Yes' : 'No']));
}

const emailOf = ({ firstName, lastName }: Pick<Member, 'firstName' | 'lastName'>): string =>
  `${firstName}.${lastName}@demo.example`.toLowerCase();

async function seedStudent(name: string, index: number): Promise<Member> {
  const [firstName = '', lastName = ''] = name.split(' ');
  const id = await createAccount({
    firstName,
    lastName,
    email: emailOf({ firstName, lastName }),
    role: 'NCEAStudent',
    passwordHash: null,
  });
  const likesBiology = index % 2 === 0;
  await saveCareerProfile(id, {
    year: index < 6 ? 13 : 12,
    region: likesBiology ? 'Auckland' : 'Wellington',
    subjects: likesBiology ? ['Biology', 'Chemistry', 'Calculus'] : ['Calculus', 'Physics'],
    answers: likesBiology
      ? liking('caring', 'testing', 'explaining')
      : liking('building', 'puzzles', 'testing'),
  });
  return { id, firstName, lastName, primaryRole: 'NCEAStudent', isManaged: false, isStaff: false, flags: {} };
}

async function optIn(member: Member, schoolID: number, sharesEmail: boolean): Promise<void> {
  const { id } = await db()
    .selectFrom('institutions')
    .select('id')
    .where('name', '=', university)
    .executeTakeFirstOrThrow();
  if (sharesEmail) await confirmAddress(member.id, emailOf(member));
  await saveNceaDetails(member, {
    agree: true,
    schoolID,
    currentYear: 13,
    day: 2,
    month: 2,
    year: now().getFullYear() - 18,
  });
  await setDataSharing(member, true);
  await shareWith(
    member.id,
    id,
    sharesEmail ? ['email', 'year', 'school', 'region', 'interests'] : ['year', 'interests'],
  );
}
