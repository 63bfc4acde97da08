import { markingApi } from '#shared/assessments/marking-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { newClass } from './classes.ts';
import { newPaper, schedule } from './papers.ts';
import { newStudent } from './people.ts';

/** A class with a student for each name, and a paper scheduled for it. */
export async function newSitting({ names = ['Mere Hall'], paper: changes = {}, ...more } = {}) {
  const classroom = await newClass();
  const { teacher } = classroom;
  const students: Awaited<ReturnType<typeof newStudent>>[] = [];
  for (const [firstName, lastName] of names.map((name) => name.split(' ')))
    students.push(await classroom.admit(await newStudent({ firstName, lastName })));
  const paper = await newPaper(teacher, changes);
  const [id] = await schedule(teacher, paper, [classroom.id], more);
  return {
    id,
    classroom,
    teacher,
    paper,
    students,
    student: students[0]!,
    overview: () => teacher.call(markingApi.overview, { id }),
    live: () => teacher.call(sittingsApi.live, { id }),
    release: () => teacher.call(markingApi.release, { id }),
    script: (responseId) => teacher.call(markingApi.script, { id: classroom.id, responseId }),
  };
}
