import { setTimeout } from 'node:timers/promises';
import { runSql } from '#server/platform/db/index.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { newPaper, schedule, sum, typed } from '#tests/support/papers.ts';
import type { Bench } from './bench.ts';
import { callAs, everyone, seedCrowd } from './crowd.ts';
import { person, signIn } from './school.ts';

export const candidates = 5000;
export const saveEvery = 10_000;

/** One paper of 20 questions, sat at once by classes of 30. */
export async function prepareExam({ site }: Bench, examiner: string) {
  const owner = await person(examiner, 'Teacher');
  const { classroomIds, students } = await seedCrowd(owner.id, candidates, 30);
  const teacher = await signIn(site.url, owner);
  const questions = Array.from({ length: 20 }, (_, index) => sum(`What is ${index} + 1?`, String(index + 1)));
  const paper = await newPaper(teacher, { questions });
  const sittingIds: number[] = [];
  for (let first = 0; first < classroomIds.length; first += 20)
    sittingIds.push(...(await schedule(teacher, paper, classroomIds.slice(first, first + 20))));
  // Classmates arrive among everyone else, and not as a block.
  const sitters = students
    .map((student, index) => ({ ...student, responseId: 0, turn: index % 30 }))
    .sort((first, second) => first.turn - second.turn);

  return {
    start: (siteUrl: string) =>
      everyone(sitters, async (student) => {
        student.responseId = (
          await callAs(student, siteUrl, sitApi.start, { id: sittingIds[student.room] })
        ).responseId;
        await callAs(student, siteUrl, sitApi.script, { id: student.responseId });
      }),

    handIn: (siteUrl: string) =>
      everyone(sitters, (student) => callAs(student, siteUrl, sitApi.handIn, { id: student.responseId })),

    /** Each round saves the next question. A wait is counted from when the save was due, however late it was sent. */
    async save(rounds: number, send: (attempt: (siteUrl: string) => Promise<unknown>) => Promise<unknown>) {
      const startedAt = performance.now();
      const saves: Promise<number>[] = [];
      for (let index = 0; index < rounds * candidates; index++) {
        const dueAt = startedAt + (index * saveEvery) / candidates;
        if (dueAt > performance.now()) await setTimeout(dueAt - performance.now());
        const [student, position] = [sitters[index % candidates]!, Math.floor(index / candidates)];
        const change = {
          id: student.responseId,
          position,
          answer: typed(String(student.id)),
          writer: 'tab',
          version: 0,
          sequence: position + 1,
        };
        saves.push(
          send((siteUrl) => callAs(student, siteUrl, sitApi.save, change)).then(
            () => performance.now() - dueAt,
            () => NaN,
          ),
        );
      }
      const waits = await Promise.all(saves);
      return {
        waits: waits.filter((wait) => !Number.isNaN(wait)),
        errors: waits.filter(Number.isNaN).length,
      };
    },

    /** A version counts the times that an answer was written. */
    async storedOnce() {
      const { rowCount } = await runSql(
        `select from answers join responses on id = response_id
         where sitting_id = any($1) and answers.version = 1 and answer ->> 'text' = member_id::text`,
        [sittingIds],
      );
      return rowCount;
    },
  };
}
