import {
  bankComment,
  bankFor,
  createPaper,
  drawSample,
  handIn,
  markedScripts,
  placeIn,
  release,
  sampleOf,
  saveAnswer,
  saveCheckMark,
  saveMarking,
  savePaper,
  schedule,
  setAllowance,
  sittingWithId,
  start,
  taughtScript,
  taughtSitting,
  variantsOf,
} from '#server/domains/assessments/index.ts';
import { rosterOf, type TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { at, fromNow } from '#server/platform/clock.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { Paper } from '#shared/assessments/papers-api.ts';
import { usualCutScores, usualPoints } from '#shared/assessments/results.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import type { StandardOutline } from '#shared/curriculum/outline.ts';
import { day, hour, minute, toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { seededRandom } from '#shared/kit/random.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { daysAgo } from './days-ago.ts';
import { habitOf } from './roll.ts';
import { responsesTo } from './study.ts';

interface School {
  teacher: Member;
  colleague: Member;
  classroom: TaughtClassroom;
  algebra: StandardOutline;
}

interface Sat {
  sittingId: number;
  scripts: { id: number; quality: number }[];
}

const explanations = [
  'I tried a few values and it worked each time, so it is always true.',
  'I expanded the brackets and collected like terms, but I was not sure how to finish.',
  'I rearranged it and factorised. That form shows that it holds for every value, not just the ones I tried.',
];

/** A common test that is marked and released, one test waiting to be marked, and one open to sit. */
export async function seedAssessments(school: School, secondClass: TaughtClassroom): Promise<void> {
  const { teacher, classroom } = school;
  await bankComment(teacher.id, { type: 'praise', text: 'Clear working, with each step shown.' });
  await bankComment(teacher.id, {
    type: 'feedback',
    text: 'Examples are not a proof. Show it for every value.',
  });
  await setAllowance(
    classroom,
    (await rosterOf(classroom.id)).filter(({ name }) => name === 'Isla Reid').map(({ id }) => id),
    10,
  );

  const marked = await daysAgo(15, async () =>
    sit(teacher, [classroom, secondClass], await makePaper(school, 'Algebra test 1', 'grade-scores', 0)),
  );
  await daysAgo(3, async () => {
    for (const { sittingId, scripts } of marked) {
      for (const { id, quality } of scripts) await markExplanation(teacher, id, quality);
      if (sittingId === marked[0]?.sittingId) await checkSample(school, sittingId);
      await release(await taughtSitting(teacher, sittingId));
    }
  });
  await daysAgo(2, async () =>
    sit(teacher, [classroom], await makePaper(school, 'Algebra test 2', 'points', 1), 12),
  );
  const paper = await makePaper(school, 'Algebra practice exam', 'points', 2);
  await schedule(teacher, paper, {
    classroomIds: [classroom.id],
    minutes: 40,
    closesAt: toLocalTime(fromNow(60 * day)),
  });
}

/** Two questions at Achieved and one at Merit, which are marked automatically, and one to explain. */
async function makePaper(
  { teacher, algebra }: School,
  title: string,
  marking: PaperContent['marking'],
  round: number,
): Promise<Paper> {
  const secure = (await bankFor(teacher, algebra.id)).questions.filter(({ source }) => source === 'secure');
  const automatic = (grade: number): typeof secure =>
    secure.filter(({ gradePosition, isMarkedByPerson }) => gradePosition === grade && !isMarkedByPerson);
  const written = secure.filter(({ isMarkedByPerson }) => isMarkedByPerson);
  const cards = [
    ...automatic(0).slice(2 * round, 2 * round + 2),
    ...automatic(1).slice(round, round + 1),
    orNotFound(written[round % written.length]),
  ];
  const items = cards.map(({ revisionId, subSkillId, gradePosition, isMarkedByPerson }) => ({
    revisionId,
    subSkillId,
    points: usualPoints(marking, gradePosition),
    allowsFiles: isMarkedByPerson,
  }));
  const paper = await createPaper(teacher, { title, standardId: algebra.id, marking });
  const content = {
    ...paper.content,
    items,
    cutScores: usualCutScores(items),
    hasOwnVariants: round === 2,
    instructions: 'Answer every question. You may use the calculator.',
  };
  return savePaper(teacher, { ...paper, content });
}

async function sit(
  teacher: Member,
  classrooms: TaughtClassroom[],
  paper: Paper,
  most = Infinity,
): Promise<Sat[]> {
  const classroomIds = classrooms.map(({ id }) => id);
  const sittingIds = await schedule(teacher, paper, {
    classroomIds,
    minutes: 30,
    closesAt: toLocalTime(fromNow(hour)),
  });
  const sat: Sat[] = [];
  for (const [index, sittingId] of sittingIds.entries())
    sat.push({ sittingId, scripts: await sitInClass(sittingId, orNotFound(classrooms[index]), paper, most) });
  return sat;
}

async function sitInClass(
  sittingId: number,
  classroom: TaughtClassroom,
  paper: Paper,
  most: number,
): Promise<Sat['scripts']> {
  const scripts: Sat['scripts'] = [];
  for (const [index, { id, name }] of (await rosterOf(classroom.id)).slice(0, most).entries()) {
    const habit = habitOf(name, 100 * classroom.id + index);
    if (!habit) continue;
    const random = seededRandom(habit.seed + paper.id);
    const quality = Math.min(2, Math.floor(3 * habit.accuracy * random() + habit.accuracy - 0.4));
    const script = await start(await placeIn(await sittingWithId(sittingId), id), id);
    for (const [position, { variant }] of (await variantsOf(paper.content, script.seed)).entries()) {
      const [answer = null] =
        variant.type === 'written'
          ? [explanation(quality)]
          : responsesTo(variant, random() < habit.accuracy - 0.1 * position - 0.1, random());
      await saveAnswer(script, { id: script.id, position, answer, version: 0, writer: 'demo', sequence: 1 });
    }
    await at(fromNow((15 + 14 * random()) * minute), () => handIn(script.id));
    scripts.push({ id: script.id, quality });
  }
  return scripts;
}

/** The colleague is a point harder on the best script, and agrees with the rest. */
async function checkSample({ teacher, colleague }: School, sittingId: number): Promise<void> {
  const taught = await taughtSitting(teacher, sittingId);
  await drawSample(taught, 4);
  const sampledIds = (await sampleOf(taught)).map(({ responseId }) => responseId);
  for (const { id, marks } of (await markedScripts(taught.sitting)).filter((script) =>
    sampledIds.includes(script.id),
  )) {
    const differs = marks[3] === 7;
    const given = {
      marks: differs ? marks.with(3, 6) : marks,
      grade: null,
      note: differs ? 'The last step is asserted, not shown.' : '',
    };
    await saveCheckMark(await taughtScript(colleague, id), given);
  }
}

function explanation(quality: number): Fields {
  return { blocks: [{ kind: 'paragraph', spans: [{ text: explanations[Math.max(0, quality)] }] }] };
}

async function markExplanation(teacher: Member, responseId: number, quality: number): Promise<void> {
  const notes = [
    {
      type: 'feedback',
      text: 'Examples are not a proof. Show it for every value.',
      quote: { text: 'I tried a few values', start: 0 },
    },
    {
      type: 'feedback',
      text: 'A good start. Factorise next.',
      quote: { text: 'I expanded the brackets', start: 0 },
    },
    {
      type: 'praise',
      text: 'This is the idea that makes it a proof.',
      quote: { text: 'for every value', start: 64 },
    },
  ] as const;
  const level = Math.max(0, quality);
  const answers = [
    {
      position: 3,
      version: 0,
      mark: [1, 4, 7][level] ?? 0,
      comment: '',
      annotations: notes.slice(level, level + 1),
    },
  ];
  await saveMarking(await taughtScript(teacher, responseId), { answers });
}
