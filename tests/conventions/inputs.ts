import { newSchool } from '#tests/api/schools/new-school.ts';
import { now } from '#server/platform/clock.ts';
import { runSql } from '#server/platform/db/index.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { pathParameters } from '#shared/kit/endpoint.ts';
import { failRenewal } from '#tests/support/buying.ts';
import { list, standard } from '#tests/support/classes.ts';
import { newGame } from '#tests/support/games.ts';
import { idFor, newPaper, openTab, schedule, sum } from '#tests/support/papers.ts';
import { parentOf } from '#tests/support/parents.ts';
import { demoStaff, newEmail } from '#tests/support/people.ts';
import { demoRecruiter } from '#tests/support/recruiters.ts';
import { firstNotes, openQuiz, startTest } from '#tests/support/quizzes.ts';
import { insertScript } from '#tests/support/scripts.ts';
import { newStandard, newTopic } from '#tests/support/studio.ts';

/** Someone whom a call's policy lets through, and ids for its path, so that a test reaches what lies behind the policy. */
export async function inputsFor({ path }, classroom, student) {
  if (/\/responses\/\{id\}\/(files|security)|assessment-security|complete-security/.test(path))
    return securedScriptInputs(path, classroom, student);
  if (/^\/(classroom-app\/school\/|classrooms\/licences|school-license\/\{)/.test(path))
    return schoolInputs(path);
  if (/\/assessments?\b/.test(path)) return sittingInputs(path, classroom, student);
  if (/^\/(teacher-|account\/teachers)/.test(path)) return { caller: classroom.teacher, path: {} };
  if (/^\/(schools|classroom-app)\//.test(path))
    return { caller: classroom.teacher, path: await classIds(path, classroom, student) };
  if (path.startsWith('/games/{id}')) return gameInputs(path);
  if (path.startsWith('/credits/sittings')) return { caller: classroom.teacher, path: { id: 1 } };
  if (path.startsWith('/parent/')) return { caller: await parentOf(student), path: { id: student.id } };
  if (path.startsWith('/studio/')) return studioInputs(path, student);
  if (path === '/ncea/question-preview') return { caller: classroom.teacher, path: {} };
  if (path.startsWith('/recruiter/')) return { caller: await demoRecruiter(), path: { id: 9999 } };
  if (/^\/(staff|metrics|merging-members)\//.test(path))
    return { caller: await demoStaff(), path: { id: 9999 } };
  if (path.includes('/payments/{id}'))
    return { caller: student, path: { id: (await failRenewal(student)).id } };
  return { caller: student, path: { id: await ownId(path, student) } };
}

/** Every field of a call, filled in. */
export function usualInput({ path, input }, ids) {
  return Object.fromEntries(
    Object.keys(input.shape).map((name) => [
      name,
      pathParameters(path).includes(name) ? ids[name] : plausible(name, input.shape[name]),
    ]),
  );
}

/** A value that passes, so that a wrong value in one field gets past the checks on the others. */
function plausible(name, schema) {
  const lists = { standards: [1], keepClassrooms: [], columns: undefined, nameMatches: undefined };
  const others = {
    email: newEmail(),
    role: 'Teacher',
    length: 3,
    dueAt: '2099-01-01T09:00',
    closesAt: '2099-01-01T09:00',
    answer: { text: '1' },
    annotations: [],
    skills: [1],
    table: 'grades',
    format: 'xlsx',
    file: list(['Ana,Fifita']),
    response: { text: '1' },
    ...lists,
  };
  if (name in others) return others[name];
  if (schema.def.type === 'enum') return schema.options[0];
  if (/I[dD]s?$/.test(name) && !schema.safeParse(undefined).success) return 1;
  const candidates = ['plausible text', undefined, true, 1, null, [], '2099-01-01', 'https://school.example'];
  return candidates.find((value) => schema.safeParse(value).success);
}

async function gameInputs(path) {
  const game = await newGame();
  await game.ask();
  return { caller: path.includes('/host') ? game.teacher : game.players[0], path: { id: game.id } };
}

async function studioInputs(path, student) {
  if (path === '/studio/reports') return { caller: student, path: {} };
  const { id, author, collectionId, draft } = await (path.startsWith('/studio/topics')
    ? newTopic()
    : newStandard());
  return {
    caller: author,
    path: { id: path.startsWith('/studio/activities') ? (await draft('quiz')).id : id, collectionId },
  };
}

async function schoolInputs(path) {
  const { id, licenceId, admin, placeOf } = await newSchool();
  const { ID: teacherId } = await placeOf(admin);
  const unknown = { departmentId: 1, classroomId: 1, importId: 1, inviteId: 1, studentId: 1 };
  return {
    caller: admin,
    path: { ...unknown, teacherId, id: path.startsWith('/classroom-app') ? id : licenceId },
  };
}

async function classIds(path, { id, teacher, admit }, student) {
  const ids = { id, studentId: student.id, standardId: standard().id, skillId: standard().skills[0]!.id };
  const unknown = { teacherId: teacher.id, accessId: 1, invitationId: 1, groupId: 1 };
  if (path.endsWith('/restore')) await teacher.call(classroomsApi.remove, { id });
  if (!path.includes('{taskId}')) return { ...ids, ...unknown };
  await admit(student);
  return { ...ids, taskId: (await teacher.call(tasksApi.set, { id, skills: [ids.skillId] })).taskIds[0] };
}

async function ownId(path, student) {
  if (path.includes('/quiz-run/')) return (await openQuiz(student)).run.id;
  if (path.includes('/practice-tests/')) return (await startTest(student)).id;
  return firstNotes().id;
}

async function securedScriptInputs(path, classroom, student) {
  const { id } = await insertScript(async (text, values) => (await runSql(text, values)).rows, {
    classroomId: classroom.id,
    memberId: student.id,
    startedAt: now(),
    security: { asksFullScreen: true, logsEvents: true, snapshots: 'screen' },
  });
  return {
    caller: path.startsWith('/assessments/') ? student : classroom.teacher,
    path: { id: path.includes('{responseId}') ? classroom.id : id, responseId: id, fileId: 1, imageId: 1 },
  };
}

async function sittingInputs(path, { id: classroomId, teacher, admit }, student) {
  await admit(student);
  const paper = await newPaper(teacher, { questions: [sum('What is 3 + 4?', '7')] });
  const [sittingId] = await schedule(teacher, paper, [classroomId]);
  const { id: responseId, handIn } = await openTab(student, sittingId);
  const isTeachers = path.startsWith('/schools/');
  if (isTeachers) await handIn();
  const id = idFor(path, { classroomId, paperId: paper.id, sittingId, responseId });
  const { revisionId } = paper.content.items[0];
  return {
    caller: isTeachers ? teacher : student,
    path: { id, responseId, revisionId, studentId: student.id, position: 0, commentId: 1 },
  };
}
