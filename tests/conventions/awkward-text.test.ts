import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { schoolsApi } from '#shared/schools/api.ts';
import { staffApi } from '#shared/staff/api.ts';
import { newSchool } from '#tests/api/schools/new-school.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { essay, mark, marks, newPaper, schedule, sit, sum } from '#tests/support/papers.ts';
import { parentOf } from '#tests/support/parents.ts';
import { confirmed, newEmail, newStudent } from '#tests/support/people.ts';
import { newTopic } from '#tests/support/studio.ts';
import { awkward } from './junk.ts';

const named = { firstName: awkward, lastName: awkward };
const asMarkup = /<img src="?x/;
const pagePatterns = domains.flatMap(({ pages }) =>
  pages.map(({ path }) => new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}$`)),
);

let world: Awaited<ReturnType<typeof awkwardSchool>>;

beforeAll(async () => {
  world = await awkwardSchool();
});

/** Everything that its people can name or write is `awkward`. */
async function awkwardSchool() {
  const school = await newSchool({ schoolName: awkward });
  const teacher = await confirmed(await school.addTeacher(named));
  const department = { id: school.id, name: awkward, teacherIds: [teacher.placeId] };
  await school.admin.call(schoolsApi.saveDepartment, department);
  const { id, admit } = await newClass(teacher);
  const student = await admit(await confirmed(await newStudent(named)));
  const invited = [newEmail(), newEmail()];
  await teacher.call(classroomsApi.rename, { id, name: awkward });
  await teacher.call(rosterApi.addStudent, { id, ...named, email: invited[0] });
  await teacher.call(teachersApi.invite, { id, email: invited[1] });
  await teacher.call(rosterApi.saveGroup, { id, name: awkward, studentIds: [student.id] });
  await teacher.call(tasksApi.set, { id, title: awkward, note: awkward, skills: [standard().skills[0]!.id] });
  await newTopic(teacher, { name: awkward });
  await student.call(staffApi.contact, { email: student.email, subject: awkward, message: awkward });

  const questions = [sum(awkward, '7'), sum(awkward, '9'), essay(awkward)];
  const paper = await newPaper(teacher, { title: awkward, questions, instructions: awkward });
  const [sittingId] = await schedule(teacher, paper, [id]);
  const responseId = await sit(student, sittingId, ['7', awkward, awkward]);
  await mark(teacher, responseId, marks(1, 0), marks(2, 1, { comment: awkward }));
  await teacher.call(markingApi.release, { id: sittingId });
  const people = {
    student,
    teacher,
    admin: school.admin,
    parent: await parentOf(student),
    staff: school.staff,
  };
  return {
    id,
    sittingId,
    schoolId: school.id,
    people,
    addresses: [...invited, student.email, teacher.email],
  };
}

/** Follows links from the home page, to one page of each kind and tab. */
async function* pagesReachedBy(person) {
  const waiting = new Map([['home', '/']]);
  for (const url of waiting.values()) {
    const { body, headers } = await person.fetch(url);
    const links = String(body).matchAll(/(?:href="|&quot;)(\/[\w/?=-]*)/g);
    for (const link of [headers.get('location') ?? '', ...Array.from(links, ([, found]) => found!)]) {
      const [pattern, tab] = [
        pagePatterns.find((each) => each.test(link.split('?')[0])),
        /tab=\w+/.exec(link),
      ];
      const kind = `${pattern} ${tab?.[0]}`;
      if (pattern && !waiting.has(kind)) waiting.set(kind, link);
    }
    yield { url, html: String(body) };
  }
}

test.each(['student', 'teacher', 'admin', 'parent', 'staff'])(
  'it stays text on the %s’s pages',
  async (role) => {
    let timesShown = 0;
    for await (const { url, html } of pagesReachedBy(world.people[role])) {
      expect(html, url).not.toMatch(asMarkup);
      timesShown += Number(html.includes('Tūī 🥝'));
    }
    expect(timesShown).toBeGreaterThan(0);
  },
);

test('it stays text in mail', async () => {
  for (const address of world.addresses) {
    const mails = await unsentMail(address);
    expect(mails.map(({ text }) => text).join()).toContain(awkward);
    expect(mails.map(({ html }) => html).join()).not.toMatch(asMarkup);
  }
});

test('it stays text in spreadsheets', async () => {
  const { id, sittingId, schoolId, people } = world;
  const files = [
    await people.teacher.download(insightsApi.export, { id, table: 'grades', format: 'csv' }),
    await people.teacher.download(insightsApi.export, { id, table: 'tasks', format: 'csv' }),
    await people.teacher.download(markingApi.export, { id, sittingId, format: 'csv' }),
    await people.admin.download(schoolsApi.export, { id: schoolId, format: 'csv' }),
  ];
  for (const file of files) {
    const cells: string[] = parse(file, { bom: true, relax_column_count: true }).flat();
    expect(cells.filter((cell) => cell.includes(awkward))).not.toEqual([]);
    expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
  }
});
