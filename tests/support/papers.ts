import { markingApi } from '#shared/assessments/marking-api.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { now } from '#server/platform/clock.ts';
import { hour, toLocalTime } from '#shared/kit/dates.ts';

const draft = { prompt: {}, hints: ['A secret hint.'], solution: 'A secret solution.', template: null };

export const sum = (stem, answer, more = {}) => ({
  ...draft,
  type: 'number',
  stem,
  key: { answer, mistakes: [{ answer: '34', name: 'Joined the digits', feedback: 'Add them.' }] },
  ...more,
});

export const essay = (stem = 'Explain why.') => ({
  ...draft,
  type: 'written',
  stem,
  key: { guide: [{ grade: 'Achieved', criteria: 'A secret guide.' }] },
});

export const typed = (text) => ({ text });
export const prose = (text) => ({ blocks: [{ kind: 'paragraph', spans: [{ text }] }] });
export const inHours = (hours) => toLocalTime(new Date(now().getTime() + hours * hour));

/** Unless told otherwise: two sums and an essay, at two marks each. */
export async function newPaper(
  teacher,
  { title = 'Algebra test', questions = usualQuestions(), ...changes } = {},
) {
  const items: object[] = [];
  for (const question of questions) {
    const { revisionId } = await teacher.call(papersApi.saveQuestion, { question });
    items.push({ revisionId, points: 2, allowsFiles: question.type === 'written', subSkillId: null });
  }
  const paper = await teacher.call(papersApi.create, { title });
  return teacher.call(papersApi.save, { ...paper, content: { ...paper.content, items, ...changes } });
}

const usualQuestions = (): { type: string }[] => [
  sum('What is 3 + 4?', '7'),
  sum('What is 90 + 9?', '99'),
  essay(),
];

/** It is open for two hours, and lasts 30 minutes. */
export async function schedule(teacher, paper, classroomIds, more = {}) {
  const wanted = { id: paper.id, classroomIds, minutes: 30, closesAt: inHours(2), ...more };
  return (await teacher.call(sittingsApi.schedule, wanted)).sittingIds;
}

/** Starts the sitting, or joins it from another tab. */
export async function openTab(student, sittingId, writer = 'first tab') {
  const { responseId: id } = await student.call(sitApi.start, { id: sittingId });
  const script = await student.call(sitApi.script, { id });
  let sequence = 0;
  const change = (position, answer) => ({
    id,
    position,
    answer,
    writer,
    version: script.saved[position].version,
    sequence: ++sequence,
  });
  return {
    id,
    script,
    change,
    save: (position, answer) => student.call(sitApi.save, change(position, answer)),
    clock: () => student.call(sitApi.clock, { id }),
    answers: async () => (await student.call(sitApi.script, { id })).saved.map(({ answer }) => answer),
    handIn: () => student.call(sitApi.handIn, { id }),
  };
}

/** Answers the usual paper and hands it in. Returns the response's id. */
export async function sit(student, sittingId, [first, second, explanation]: string[]) {
  const tab = await openTab(student, sittingId);
  for (const [position, answer] of [
    first && typed(first),
    second && typed(second),
    explanation && prose(explanation),
  ].entries())
    if (answer) await tab.save(position, answer);
  await tab.handIn();
  return tab.id;
}

export const marks = (position, mark, more = {}) => ({
  position,
  mark,
  version: 0,
  comment: '',
  annotations: [],
  ...more,
});

export function mark(teacher, id, ...answers) {
  return teacher.call(markingApi.save, { id, marking: { answers } });
}

/** Which of the ids a path's `{id}` means. */
export function idFor(path, { classroomId, paperId, sittingId, responseId }) {
  if (/responses?\/\{id\}/.test(path)) return responseId;
  if (/(classroom|classes)\/\{id\}/.test(path)) return classroomId;
  return path.includes('papers/{id}') ? paperId : sittingId;
}
