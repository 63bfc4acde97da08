import { habitOf } from '#server/demo/roll.ts';
import { study } from '#server/demo/study.ts';
import {
  acceptRequest,
  createClassroom,
  joinByCode,
  rosterOf,
  setTask,
  taughtClassroom,
  uploadClassList,
} from '#server/domains/classrooms/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { PastStudy } from '#server/domains/learning/index.ts';
import { confirmAddress, createAccount, hashPassword } from '#server/domains/members/index.ts';
import { at, fromNow } from '#server/platform/clock.ts';
import { runSql, transaction } from '#server/platform/db/index.ts';
import { subjectLabel, type SubjectOutline } from '#shared/curriculum/outline.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import type { Role } from '#shared/members/roles.ts';
import { Client } from '#tests/support/client.ts';

const password = 'correct horse';

/** In each subject. Over five subjects and ten weeks it makes four activities every school day. */
const term = [
  { skills: 5, accuracy: 0.85, patience: 2, daysAgo: (index) => 70 - 10 * index },
  { skills: 2, accuracy: 0.85, patience: 2, daysAgo: (index) => 21 - 10 * index },
];

/** Scenarios that write act as the classmate, so that the student's history is the same in every round. */
export async function seedSchool() {
  const teacher = await person('Kiri', 'Teacher');
  const student = await person('Mere', 'NCEAStudent');
  const classmate = await person('Finn', 'NCEAStudent');
  for (const subject of catalogue().subjects)
    await transaction(() => teachTerm(subject, teacher.id, [student.id, classmate.id]));
  const { rowCount } = await runSql('select from activity_progress where member_id = $1', [student.id]);
  return { teacher, student, classmate, finishedActivities: rowCount };
}

export async function signIn(siteUrl: string, { email }: { email: string }) {
  const client = new Client(siteUrl);
  await client.call(membersApi.signIn, { login: email, password });
  return client;
}

export async function person(firstName: string, role: Role) {
  const email = `${firstName.toLowerCase()}@school.example`;
  const passwordHash = await hashPassword(password);
  const id = await createAccount({ firstName, lastName: 'Hall', email, role, passwordHash });
  await confirmAddress(id, email);
  return { id, email, firstName, lastName: 'Hall' };
}

async function teachTerm(subject: SubjectOutline, teacherId: number, studentIds: number[]) {
  const { Id, joinCode } = await createClassroom(teacherId, {
    classroomName: subjectLabel(subject),
    subjectAreaId: subject.id,
    standards: subject.standards.slice(0, term.length).map(({ id }) => id),
  });
  const classroom = await taughtClassroom(teacherId, Id);
  const past = new PastStudy();
  for (const studentId of studentIds) {
    await joinByCode(studentId, joinCode);
    await acceptRequest(classroom, studentId);
    for (const [index, habit] of term.entries())
      await study(past, studentId, subject.standards[index]!, { ...habit, seed: subject.id + index });
  }
  for (const [index, { skills, daysAgo }] of term.entries()) {
    for (const [position, { id }] of subject.standards[index]!.skills.slice(0, skills).entries())
      await at(fromNow(-(daysAgo(position) + 1) * day), () =>
        setTask(classroom, { skills: [id], isOwnLevel: true }),
      );
  }
  await past.store();
  await setTask(classroom, { skills: [subject.standards[1]!.skills[2]!.id], isOwnLevel: true });
}

/** Each student has a term of study in the class's standard, and as much again in another. */
export async function seedClass(teacher, size: number) {
  const standards = catalogue().subjects[0]!.standards.slice(0, 2);
  const { Id: id } = await createClassroom(teacher.id, {
    classroomName: `${size} students`,
    standards: [standards[0]!.id],
  });
  await uploadClassList(await taughtClassroom(teacher.id, id), teacher, { file: listOf(size, id) });
  const [past, roster] = [new PastStudy(), await rosterOf(id)];
  for (const standard of standards)
    for (const [index, student] of roster.entries())
      await study(past, student.id, standard, habitOf('', index)!);
  await past.store();
  await runSql('analyze');
  const { rowCount } = await runSql(
    'select from attempts join runs on id = run_id where member_id = any($1)',
    [roster.map((student) => student.id)],
  );
  return { id, answers: rowCount };
}

/** Nobody on it is on the list of another `batch`. */
export function listOf(size: number, batch: number) {
  const letters = (number: number) => String(number).replace(/\d/g, (digit) => 'aeioukmnpr'[digit]!);
  const rows = Array.from(
    { length: size },
    (_, index) =>
      `Mere,H${letters((index * 7919) % 1009)},${batch}0${index + 100},s${batch}.${index}@school.example`,
  );
  return new File([['First name,Surname,Student ID,Email', ...rows].join('\n')], 'class.csv');
}
