import * as z from 'zod/mini';
import { activityType, standardOutline } from '#shared/curriculum/outline.ts';
import { endpoint } from '#shared/kit/endpoint.ts';
import { chosenId, id, line, optionalLine } from '#shared/kit/fields.ts';
import { documentLimits } from './activity-fields.ts';
import { partKind, stage, standardCard, standardTree } from './tree.ts';

const title = line('Give it a title.', documentLimits.title);
const made = z.object({ id });

const subjectId = chosenId('Choose a subject.');

const facts = {
  subjectId,
  name: line('Give it a short name.'),
  title: line('Give it its full title.', 300),
  credits: z.int().check(z.minimum(1), z.maximum(120)),
  mode: standardTree.shape.mode,
  hasSteps: z._default(z.boolean(), false),
};

const topic = { name: line('Give the topic a name.'), isShared: z._default(z.boolean(), false) };

export const treeApi = {
  standards: endpoint({
    method: 'GET',
    path: '/studio/standards',
    summary: "A teacher's topics and those shared with them. Staff also get the library's standards",
    input: {},
    output: z.array(standardCard),
  }),
  addStandard: endpoint({
    method: 'POST',
    path: '/studio/standards',
    summary: 'Add a standard to the library, as a draft',
    input: {
      ...facts,
      number: z.string().check(z.trim(), z.regex(/^\w{1,20}$/, 'Use digits and letters only, like 91261.')),
    },
    output: made,
  }),
  addTopic: endpoint({
    method: 'POST',
    path: '/studio/topics',
    summary: "Start a teacher's own topic, in a subject and optionally under one of its standards",
    input: { ...topic, subjectId, underId: z.optional(id) },
    output: made,
  }),
  tree: endpoint({
    method: 'GET',
    path: '/studio/standards/{id}',
    summary: 'The whole outline of a standard or topic, for its editors',
    input: { id },
    output: standardTree,
  }),
  changeStandard: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}',
    summary: "Change a standard's facts",
    input: { id, ...facts },
    output: standardTree,
  }),
  changeTopic: endpoint({
    method: 'POST',
    path: '/studio/topics/{id}',
    summary: "Rename a topic, or share it with its author's school",
    input: { id, ...topic },
    output: standardTree,
  }),
  recordReview: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/review',
    summary: 'Record that a teacher has reviewed the lessons, or with no name withdraw that',
    input: { id, reviewedBy: optionalLine() },
    output: standardTree,
  }),
  setStage: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/stage',
    summary: 'Move to a stage. Publishing checks and publishes every new activity, or does nothing',
    input: { id, stage },
    output: standardTree,
  }),
  saveSkill: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/skills',
    summary: 'Add a skill with its first collection, or change the one with `skillId`',
    input: {
      id,
      skillId: z.optional(id),
      title,
      summary: optionalLine(300),
      prerequisiteIds: z._default(z.array(id), []),
    },
    output: standardTree,
  }),
  addCollection: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/collections',
    summary: "Add a collection. A skill's first at a grade makes that sub-skill",
    input: { id, skillId: id, gradeId: id, title },
    output: standardTree,
  }),
  renameCollection: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/collections/{collectionId}',
    summary: 'Rename a collection',
    input: { id, collectionId: id, title },
    output: standardTree,
  }),
  addActivity: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/activities',
    summary: 'Add an empty activity, as a draft',
    input: { id, collectionId: id, type: activityType, title },
    output: made,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/order',
    summary: 'Put one whole list of skills, collections or activities in a new order',
    input: { id, kind: partKind, ids: z.array(id).check(z.minLength(1)) },
    output: standardTree,
  }),
  setRemoved: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/removal',
    summary: "Remove a part or bring it back. Students' work in it is kept",
    input: { id, kind: partKind, partId: id, isRemoved: z.boolean() },
    output: standardTree,
  }),
  sources: endpoint({
    method: 'GET',
    path: '/studio/sources',
    summary: 'The standards and topics that have lessons to copy',
    input: {},
    output: z.array(standardOutline),
  }),
  copySkill: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/copied-skills',
    summary: 'Copy a published skill into this standard or topic, without its secure questions',
    input: { id, skillId: chosenId('Choose a skill to copy.') },
    output: standardTree,
  }),
  copyActivity: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/copied-activities',
    summary: 'Copy a published activity into a collection',
    input: { id, collectionId: id, activityId: chosenId('Choose an activity to copy.') },
    output: standardTree,
  }),
};
