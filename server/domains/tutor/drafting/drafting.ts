import { text } from 'node:stream/consumers';
import { addCollection, catalogue } from '#server/domains/curriculum/index.ts';
import { type EditedStandard, startActivity } from '#server/domains/studio/index.ts';
import { audit } from '#server/platform/audit.ts';
import { transaction } from '#server/platform/db/index.ts';
import { askModel, hasModel, ModelFailure, type ModelMessage } from '#server/platform/gateways/model.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { standardLabel, subjectLabel } from '#shared/curriculum/outline.ts';
import { day } from '#shared/kit/dates.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { inUse, type SkillNode, type StandardTree } from '#shared/studio/tree.ts';
import type { tutorApi } from '#shared/tutor/api.ts';
import { notesOn } from '../passages.ts';
import { type Checked, checkReply } from './checking.ts';
import { formats } from './format.ts';

type Wanted = ParsedInputOf<typeof tutorApi.draft>;

const longestReply = 60_000;

const draftsPerMember = new RateLimit({
  name: 'ai-drafts',
  allowed: 40,
  per: day,
  message: 'You have asked for 40 drafts today. Try again tomorrow.',
});

export async function draftActivity(
  { member, tree }: EditedStandard,
  wanted: Wanted,
): Promise<OutputOf<typeof tutorApi.draft>> {
  if (!hasModel()) throw conflict('This site has no language model set, so it cannot draft.');
  const skill = orNotFound(inUse(tree.skills).find(({ id }) => id === wanted.skillId));
  const prompt = await promptFor(tree, skill, wanted);
  await draftsPerMember.spend(member.id);
  const { document, faults } = await bestOfTwo(member, prompt, wanted);
  if (!document)
    throw new ModelFailure(
      502,
      `The AI’s draft failed the checks twice, so nothing was saved. ${faults[0] ?? ''}`,
    );

  return transaction(async () => {
    const collection = inUse(skill.collections).findLast(({ gradeId }) => gradeId === wanted.gradeId);
    const collectionId = collection?.id ?? (await addCollection(skill.id, wanted.gradeId, skill.title));
    const id = await startActivity(member, collectionId, document);
    await audit('studio.ai-drafted', { actorId: member.id, details: { activityId: id } });
    return { id, title: document.title, questionCount: document.questions.length, rejected: faults };
  });
}

/** A draft with faults goes back to the model once. */
async function bestOfTwo(member: Member, prompt: ModelMessage[], wanted: Wanted): Promise<Checked> {
  const reply = await text(askModel(prompt, longestReply));
  const first = await checkReply(member, reply, wanted);
  if (first.faults.length === 0) return first;
  const complaint = `That failed these checks. Send the whole JSON again, corrected.\n${first.faults.join('\n')}`;
  try {
    const again = askModel(
      [...prompt, { role: 'assistant', content: reply }, { role: 'user', content: complaint }],
      longestReply,
    );
    const second = await checkReply(member, await text(again), wanted);
    const size = ({ document }: Checked): number => document?.questions.length ?? -1;
    return size(second) >= size(first) ? second : first;
  } catch (error) {
    if (error instanceof ModelFailure && first.document) return first;
    throw error;
  }
}

async function promptFor(
  tree: StandardTree,
  skill: SkillNode,
  { gradeId, kind, count, guidance }: Wanted,
): Promise<ModelMessage[]> {
  const grade = orNotFound(tree.grades.find(({ id }) => id === gradeId));
  const subject = orNotFound(catalogue().subjectsById.get(tree.subjectId));
  const place = [...catalogue().placesBySubSkillId.values()].find((each) => each.skill.id === skill.id);
  const notes = place ? (await notesOn(place)).map(({ markdown }) => markdown).join('\n\n') : '';
  const system = `You write original NCEA learning material in plain New Zealand English, for a teacher to review.
Texts are Markdown, with maths as TeX between dollar signs, and money as \\$5. Use no pictures or links.
Reply with one JSON object and nothing else:\n${formats[kind]}`;
  const request = [
    `Write ${kind === 'notes' ? 'notes' : `${count} different questions`} at ${grade.name} level.`,
    `Subject: ${subjectLabel(subject)}\nStandard: ${standardLabel(tree)}\nSkill: ${skill.title}. ${skill.summary}`,
    guidance && `The teacher adds: ${guidance}`,
    notes && `The skill's notes so far:\n${notes.slice(0, 6000)}`,
  ];
  return [
    { role: 'system', content: system },
    { role: 'user', content: request.filter(Boolean).join('\n\n') },
  ];
}
