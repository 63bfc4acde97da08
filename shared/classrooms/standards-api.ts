import * as z from 'zod/mini';
import { activityOutline, activityType } from '#shared/curriculum/outline.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { classroom, offeredStandard, subjectArea } from './schemas.ts';

const skillModules = z.object({
  id,
  title: z.string(),
  modules: z.array(
    z.object({ id, title: z.string(), gradeName: z.string(), activities: z.array(activityOutline) }),
  ),
});

export type SkillModules = z.output<typeof skillModules>;

const inClass = { id, standardId: id };

export const classStandardsApi = {
  inSubjectArea: endpoint({
    method: 'GET',
    path: '/classroom-app/subject-area-info/{id}/standards',
    summary: "A subject area's standards, and whether a class has each",
    input: { id, classroomID: z.optional(id) },
    output: z.array(z.extend(offeredStandard, { isInClass: z.boolean() })),
  }),
  addable: endpoint({
    method: 'GET',
    path: '/schools/classroom-templates/add-standard-modal/{id}',
    summary: 'The subject areas, each with the standards that a class does not have yet',
    input: { id },
    output: z.array(subjectArea),
  }),
  remove: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/standards/{standardId}/remove',
    summary: 'Take a standard out of a class. Its tasks are hidden until it is added again',
    input: { ...inClass },
    output: classroom,
  }),
  addToClasses: endpoint({
    method: 'POST',
    path: '/schools/classroom/add-standard-to-classrooms',
    summary: 'Add one standard to several classes, or to none if any is refused',
    input: { standardID: id, classroomIDs: z.array(id).check(z.minLength(1, 'Choose at least one class.')) },
    output: done,
  }),
  showInInsights: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/insights-standards/add',
    summary: "Show one of the class's standards in its insights",
    input: { ...inClass },
    output: classroom,
  }),
  hideFromInsights: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/insights-standards/remove',
    summary: "Leave one of the class's standards out of its insights",
    input: { ...inClass },
    output: classroom,
  }),
  setActive: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/insights-standards/set-active',
    summary: 'Choose the standard that insights open on',
    input: { ...inClass },
    output: classroom,
  }),
  modules: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/standard/{standardId}/filtered-modules',
    summary: "A standard's modules by skill, narrowed to a grade's slug or a type of activity",
    input: { ...inClass, grade: z.optional(z.string()), type: z.optional(activityType) },
    output: z.array(skillModules),
  }),
};
