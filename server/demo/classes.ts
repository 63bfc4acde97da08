import {
  acceptRequest,
  createClassroom,
  giveAccess,
  joinByCode,
  rosterOf,
  saveGroup,
  setArchived,
  setTask,
  taskClockworkJob,
  type TaughtClassroom,
  taughtClassroom,
  uploadClassList,
} from '#server/domains/classrooms/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { PastStudy } from '#server/domains/learning/index.ts';
import { hashPassword, replaceCredentials } from '#server/domains/members/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import { randomToken } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import { placesIn, type StandardOutline } from '#shared/curriculum/outline.ts';
import { day, hour, toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { seedAssessments } from './assessments.ts';
import { daysAgo } from './days-ago.ts';
import { seedGame } from './games.ts';
import { habitOf, lastYearsClass, mainClass, secondClass, startOfSkill, studentNumber } from './roll.ts';
import { study } from './study.ts';

type Cast = Record<'teacher' | 'colleague' | 'student' | 'newcomer', Member>;

export async function seedClasses({ teacher, colleague, student, newcomer }: Cast): Promise<void> {
  const algebra = orNotFound(catalogue().standardsByNumber.get('91261'));
  const [main, second] = await daysAgo(45, async () => {
    const made = [
      await makeClass(teacher, '12 Maths', algebra, mainClass),
      await makeClass(colleague, '12 Maths B', algebra, secondClass),
    ] as const;
    await joinByCode(student.id, made[0].joinCode);
    await acceptRequest(made[0], student.id);
    await giveAccess(made[0], colleague.id, { accessType: 'editor', endsAt: null });
    await giveAccess(made[1], teacher.id, { accessType: 'editor', endsAt: null });
    return made;
  });
  await daysAgo(330, () => seedLastYear(teacher, algebra));
  for (const classroom of [main, second]) await setWeeklyTasks(classroom, algebra);
  await setCurrentTasks(main, algebra);
  await seedStudy([main, second], algebra, student.id);
  for (const days of [32, 25, 18, 11, 4]) await daysAgo(days, () => taskClockworkJob.run({}));
  await seedAssessments({ teacher, colleague, classroom: main, algebra }, second);
  const regulars = (await rosterOf(main.id)).filter(({ id, name }) => id !== student.id && habitOf(name, 0));
  await seedGame(
    main,
    algebra,
    regulars.slice(0, 10).map(({ id }) => id),
  );
  await giveAccess(main, colleague.id, { accessType: 'viewer', endsAt: null });
  await joinByCode(newcomer.id, main.joinCode);
}

async function makeClass(
  owner: Member,
  classroomName: string,
  algebra: StandardOutline,
  names: string[],
): Promise<TaughtClassroom> {
  const standards = ['91261', '91262', '91267'].flatMap(
    (number) => catalogue().standardsByNumber.get(number)?.id ?? [],
  );
  const { Id } = await createClassroom(owner.id, {
    classroomName,
    subjectAreaId: algebra.subjectLevelId,
    standards,
  });
  const classroom = await taughtClassroom(owner.id, Id);
  const rows = names.map((name, index) => `${name.replace(' ', ',')},${studentNumber(Id, index)}`);
  const file = new File([['First name,Surname,Student ID', ...rows].join('\n')], 'class.csv');
  if (rows.length > 0) await uploadClassList(classroom, owner, { file });
  return classroom;
}

async function seedLastYear(teacher: Member, algebra: StandardOutline): Promise<void> {
  const classroom = await makeClass(teacher, '12 Maths (last year)', algebra, lastYearsClass);
  for (const [index, { id }] of algebra.skills.entries())
    await setTask(classroom, {
      skills: [id],
      isOwnLevel: true,
      startsAt: toLocalTime(fromNow(7 * index * day)),
    });
  await setArchived(classroom, true);
}

async function setWeeklyTasks(classroom: TaughtClassroom, { skills }: StandardOutline): Promise<void> {
  for (const [index, { id }] of skills.slice(0, 5).entries())
    await daysAgo(startOfSkill(index) + 2, () => setTask(classroom, { skills: [id], isOwnLevel: true }));
}

async function seedStudy(
  classrooms: TaughtClassroom[],
  algebra: StandardOutline,
  signedInId: number,
): Promise<void> {
  const [past, unknownPassword] = [new PastStudy(), await hashPassword(randomToken())];
  for (const { id: classroomId } of classrooms) {
    for (const [index, { id, name }] of (await rosterOf(classroomId)).entries()) {
      const habit = habitOf(name, 100 * classroomId + index);
      if (!habit) continue;
      if (id !== signedInId) await replaceCredentials(id, unknownPassword);
      await study(past, id, algebra, habit);
    }
  }
  // So that a parent has a week to look at.
  const probability = orNotFound(catalogue().standardsByNumber.get('91267'));
  const lately = {
    seed: 1,
    accuracy: 0.85,
    skills: 3,
    patience: 2,
    daysAgo: (index: number) => 5 - 2 * index,
  };
  await study(past, signedInId, probability, lately);
  past.complete({ memberId: signedInId, place: orNotFound(placesIn(algebra)[0]), moment: fromNow(-hour) });
  await past.store();
}

async function setCurrentTasks(classroom: TaughtClassroom, { skills }: StandardOutline): Promise<void> {
  const studentIds = (await rosterOf(classroom.id))
    .filter(({ surname }) => ['Fifita', 'Kim', 'Parata', 'Hall'].includes(surname))
    .map(({ id }) => id);
  const group = await saveGroup(classroom.id, {
    id: classroom.id,
    name: 'Aiming for Excellence',
    studentIds,
  });
  const note = 'Read the worked example first, and bring one question to class.';
  const dueAt = `${toLocalTime(fromNow(2 * day)).slice(0, 10)}T17:00`;
  await daysAgo(6, () =>
    setTask(classroom, { skills: [orNotFound(skills[5]).id], isOwnLevel: true, note, dueAt }),
  );
  const modules = orNotFound(skills[1]?.grades.at(-1)).collections.map(({ id }) => id);
  await setTask(classroom, { title: 'Excellence challenge', modules, groupId: group.id });
}
