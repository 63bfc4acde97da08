import { saveSeatPool } from '#server/domains/access/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { notificationsApi } from '#shared/notifications/api.ts';
import { newTeacher, password, tokenIn, visitor } from './people.ts';

export const standard = (number = '91261') => catalogue().standardsByNumber.get(number)!;

export async function newClass(given?, standards = [standard().id]) {
  const teacher = given ?? (await newTeacher());
  const { Id: id, joinCode } = await teacher.call(classroomsApi.create, {
    classroomName: '12 Maths',
    standards,
  });
  return {
    id,
    joinCode,
    teacher,
    students: () => teacher.call(classroomsApi.students, { id }),
    preview: (rows, more = {}) =>
      teacher.call(classroomsApi.checkClassList, { id, file: list(rows), ...more }),
    upload: (rows, more = {}) =>
      teacher.call(classroomsApi.uploadClassList, { id, file: list(rows), ...more }),
    admit: async (student) => {
      await student.call(classroomsApi.join, { code: joinCode });
      await teacher.call(classroomsApi.acceptRequest, { id, studentId: student.id });
      return student;
    },
    async slips() {
      const html = await teacher.page(`/classrooms/${id}/slips`);
      const found = html.matchAll(/Username<\/dt><dd>(.*?)<\/dd><dt>Code<\/dt><dd>(.*?)<\/dd>/g);
      return Array.from<string[], { username: string; code: string }>(found, ([, username, code]) => ({
        username,
        code,
      }));
    },
    coTeacher: async (accessType) => {
      const colleague = await newTeacher();
      await db()
        .insertInto('classroomTeachers')
        .values({ classroomId: id, memberId: colleague.id, accessType })
        .execute();
      return colleague;
    },
  };
}

/** Each row is "first name,surname,student id,email", and may stop early. */
export function list(rows) {
  return new File([['First name,Surname,Student ID,Email', ...rows].join('\n')], 'class.csv');
}

export const outcomes = ({ students }) => students.map(({ outcome }) => outcome);

export async function redeemSlip({ username, code }) {
  const student = visitor();
  const { url } = await student.call(membersApi.signIn, { login: username, password: code });
  await student.call(membersApi.resetPassword, { token: tokenIn(url), password });
  return Object.assign(student, { id: (await student.call(membersApi.details)).id });
}

export async function newsOf(member) {
  return (await member.call(notificationsApi.list)).map(({ title }) => title);
}

export function giveSeats(teacher, seats, id?) {
  return saveSeatPool({ id, ownerId: teacher.id, seats, startsAt: now(), endsAt: fromNow(365 * day) });
}
