import { catalogue } from '#server/domains/curriculum/index.ts';
import { scheduleLines } from '#shared/assessments/results.ts';
import type { Feedback } from '#shared/assessments/sit-api.ts';
import { skillUrl } from '#shared/curriculum/urls.ts';
import { unique } from '#shared/kit/lists.ts';
import { scriptToMark } from '../marking/scripts.ts';
import type { Script, Sitting } from '../records.ts';

/** An internal can be resubmitted, so its keys and model answers are never shown. */
export async function feedbackOn(sitting: Sitting, script: Script): Promise<Feedback> {
  const { content } = sitting;
  const { result, comment, answers } = await scriptToMark(sitting, script);
  const weakIds = answers.flatMap(({ mark, points, position }) =>
    mark !== null && mark < points ? (content.items[position]?.subSkillId ?? []) : [],
  );
  return {
    responseId: script.id,
    title: sitting.title,
    marking: content.marking,
    result,
    comment,
    schedule: scheduleLines(content),
    answers: answers.map((answer) =>
      content.marking === 'holistic'
        ? { ...answer, question: { ...answer.question, key: null, feedbackHtml: null } }
        : answer,
    ),
    practise: unique(weakIds)
      .flatMap((id) => catalogue().placesBySubSkillId.get(id) ?? [])
      .sort((first, second) => first.subSkill.grade.position - second.subSkill.grade.position)
      .map(({ standard, skill, subSkill }) => ({
        label: `${skill.title} at ${subSkill.grade.name}`,
        url: skillUrl(standard, skill),
      })),
  };
}
