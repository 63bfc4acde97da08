import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { changeStandard, changingCatalogue } from '#server/domains/curriculum/index.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { limits } from '#shared/kit/limits.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { standard } from './classes.ts';
import { demoStaff, newTeacher } from './people.ts';
import { fileOf } from './uploads.ts';

export const video = fs.readFileSync(`${libraryFolder}/91261/factorising-quadratics/two-numbers.mp4`);
export const subRip = '1\r\n00:00:01,000 --> 00:00:04,000\r\nTēnā koe. Is x < 3?\r\n';
export const asked = (...questions) =>
  questions.map((question, index) => ({ slug: `q${index}`, at: 0, question }));

export async function uploadInParts(author, content: Buffer) {
  const parts: string[] = [];
  for (let start = 0; start < content.length; start += limits.partBytes) {
    const file = fileOf(content.subarray(start, start + limits.partBytes), 'part');
    parts.push((await author.call(editingApi.uploadPart, { file })).part);
  }
  return parts;
}

/** Other tests share the catalogue, so it goes back to draft afterwards. */
export async function newStandard() {
  const staff = await demoStaff();
  const facts = {
    number: `T${randomUUID().slice(0, 8)}`,
    name: 'Sequences',
    title: 'Apply sequences',
    credits: 2,
    mode: 'internal',
  };
  const { id } = await staff.call(treeApi.addStandard, { ...facts, subjectId: standard().subjectLevelId });
  onTestFinished(() => changingCatalogue(() => changeStandard(id, { stage: 'draft' })));
  return withSkill(staff, id);
}

export async function newTopic(given?, details = {}) {
  const teacher = given ?? (await newTeacher());
  const { id } = await teacher.call(treeApi.addTopic, {
    name: 'Surds',
    subjectId: standard().subjectLevelId,
    ...details,
  });
  return withSkill(teacher, id);
}

async function withSkill(author, id) {
  const { number, skills, grades } = await author.call(treeApi.saveSkill, { id, title: 'First skill' });
  const collectionId = skills[0].collections[0].id;
  const draft = async (type, changes = {}, title = `A ${type}`) => {
    const activity = editorOf(
      author,
      (await author.call(treeApi.addActivity, { id, collectionId, type, title })).id,
    );
    await activity.save(changes);
    return activity;
  };
  return {
    id,
    number,
    author,
    grades,
    skillId: skills[0].id,
    collectionId,
    draft,
    tree: () => author.call(treeApi.tree, { id }),
    moveTo: (stage) => author.call(treeApi.setStage, { id, stage }),
    published: async (type, changes, title?) => {
      const activity = await draft(type, changes, title);
      const { faults } = await activity.publish();
      if (faults.length > 0) throw new Error(faults.join(' '));
      return activity;
    },
  };
}

export function editorOf(author, id) {
  const read = () => author.call(editingApi.draft, { id });
  return {
    id,
    read,
    history: () => author.call(editingApi.history, { id }),
    save: async (changes) => {
      const { document, version } = await read();
      return author.call(editingApi.save, { id, version, document: { ...document, ...changes } });
    },
    publish: async (choices = {}) =>
      author.call(editingApi.publish, { id, version: (await read()).version, ...choices }),
  };
}
