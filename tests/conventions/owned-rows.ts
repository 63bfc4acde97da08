import { runSql } from '#server/platform/db/index.ts';
import { filesApi } from '#shared/assessments/files-api.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { securityApi } from '#shared/assessments/security-api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { newSchool } from '#tests/api/schools/new-school.ts';
import { newClass } from '#tests/support/classes.ts';
import { newEmail, newStudent } from '#tests/support/people.ts';
import { sittingStudent } from '#tests/api/assessments/sitting-student.ts';
import { picture } from '#tests/support/uploads.ts';

const ofRole = (role) => `members where primary_role = '${role}'`;

/** Which table an id belongs to, by its path up to that id, or by its path and then its field. The first match wins. */
const tables: [RegExp, string | null][] = [
  [/^\/(staff|metrics)\/|\{position\}$/, null],
  [/(modules\/activity|app\/activities|uni|area-info|pathways\/\w+|devices)\/\{id\}$/, null],
  [
    /(standard|skill|subject|subjectArea|curriculum|plan|grade|activity|under|org|card|method|prerequisite)Ids?\}?$|schoolID$/i,
    null,
  ],
  [/(individual|individual-student) studentId$|questions\/\{revisionId\}$/, null],
  [/email(\/verify)?\/\{id\}$/, 'member_emails'],
  [/(quiz-run|practice-tests)\/\{id\}$| runId$/, 'runs'],
  [/payments\/\{id\}$|banner id$/, 'payments'],
  [/ subscriptionId$/, 'subscriptions'],
  [/(classrooms?|classes|modal)\/\{id\}$|classroomIds?\}?$/i, 'classrooms'],
  [/teacher-invitations\/\{\w+\}$|teacher\/\{teacherId\}(?=$)(?<=classrooms.*)/, 'teacher_invitations'],
  [/invitations\/\{\w+\}$/, 'classroom_invitations'],
  [
    /school-invite\/\{id\}$|school[/-].*(teacherIds?\}?|headId)$|teacher-invite\/\{inviteId\}$/,
    'school_teachers',
  ],
  [/license\/offers\/\{id\}$|school\/.*(student|leaver)Ids?\}?$|\{inviteId\}$/, 'school_students'],
  [/school\/\{id\}$| schoolId$/, 'schools'],
  [/(licences|license)\/\{id\}$/, 'licences'],
  [/departmentId\}?$/, 'departments'],
  [/\{importId\}$/, 'roll_imports'],
  [/(teacher|access)Id\}?$/, ofRole('Teacher')],
  [/studentIds?\}?$|MemberId$|children\/\{id\}$/i, ofRole('NCEAStudent')],
  [/family\/\w+\/\{id\}$/, ofRole('Parent')],
  [/groupId\}?$/, 'student_groups'],
  [/\{taskId\}$/, 'tasks'],
  [/papers\/\{id\}$/, 'papers'],
  [/(sittings|assessments|credits\/offers)\/\{id\}$| sittingId$/, 'sittings'],
  [/(responses?|security|v2)\/\{id\}$|responseIds?\}?$/, 'responses'],
  [/\{commentId\}$/, 'banked_comments'],
  [/\{fileId\}$/, 'answer_files'],
  [/\{imageId\}$/, 'security_snapshots'],
  [/ sessionId$/, 'security_sessions'],
  [/studio\/(standards|topics)\/\{id\}$/, 'standards where author_id is not null'],
  [/studio\/activities\/\{id\}$/, 'activities'],
  [/collectionId\}?$| partId$/, 'collections'],
  [/ versionId$/, 'activity_history'],
  [/ revisionId$/, 'question_revisions'],
  [/ reportIds$/, 'mistake_reports'],
  [/credits\/results\/\{id\}$/, 'entered_results'],
  [/games\/\{id\}$/, 'games'],
  [/ playerId$/, 'game_players'],
  [/recruiter\/scholarships\/\{id\}$/, 'scholarships where institution_id is not null'],
];

/** The fields of a call that name somebody's own row, each with where such rows are. */
export function ownedFieldsOf({ path, input }) {
  return Object.keys(input.shape).flatMap((field) => {
    const end = path.indexOf(`{${field}}`);
    if (end < 0 && !/I[dD]s?$|^id$/.test(field)) return [];
    const place = end < 0 ? `${path} ${field}` : path.slice(0, end + field.length + 2);
    const found = tables.find(([pattern]) => pattern.test(place));
    if (!found) throw new Error(`Say which table ${place} belongs to, or that anyone may see it.`);
    return found[1] ? [{ field, table: found[1], isInPath: end >= 0 }] : [];
  });
}

/** The oldest, so one of the demo school's if it has any. */
export async function someoneElses(table) {
  const [row] = (await runSql(`select * from ${table} order by id limit 1`)).rows;
  if (!row) throw new Error(`There is no row in ${table}.`);
  return row as { id: number };
}

export async function addWhatTheDemoLacks() {
  const { id, teacher } = await newClass();
  const { email } = await newStudent();
  await teacher.call(rosterApi.addStudent, { id, firstName: 'Ana', lastName: 'Fifita', email });
  await teacher.call(teachersApi.invite, { id, email: newEmail() });
  await teacher.call(markingApi.bankComment, { type: 'praise', text: 'Clear working.' });
  await (await newSchool()).load(['Ana,Fifita,1001']);
  const { id: responseId, student } = await sittingStudent({ snapshots: 'camera' });
  await student.call(filesApi.add, { id: responseId, position: 1, file: await picture() });
  await student.call(securityApi.consent, { id: responseId, isGiven: true });
  await student.call(securityApi.addSnapshot, { id: responseId, file: await picture() });
}
