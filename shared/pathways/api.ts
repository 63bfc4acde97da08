import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, moment, optionalLine } from '#shared/kit/fields.ts';
import { answer, statements } from './fit.ts';
import { sharedField } from './privacy.ts';
import { region, schoolSubject, studyArea } from './study-areas.ts';

const answers = z.record(z.string(), answer);
const year = z.int().check(z.minimum(9, 'Choose your year.'), z.maximum(13, 'Choose your year.'));

export const careerProfile = z.object({
  region: z.nullable(region),
  career: z.string(),
  subjects: z.array(schoolSubject),
  answers,
});

const areaView = z.object({
  area: studyArea,
  /** The credits are those at the highest level passed, which is 0 when there are none. */
  subjects: z.array(z.object({ subject: z.string(), level: z.int(), credits: z.int() })),
  entryScores: z.array(z.object({ institution: z.string(), rankScore: z.int() })),
  scholarships: z.int(),
});

const pathwayView = z.object({
  summary: z.string(),
  rankScore: z.int(),
  missingForEntrance: z.array(z.string()),
  areas: z.array(areaView),
});

export const pathway = z.object({
  year: z.nullable(z.int()),
  profile: z.nullable(careerProfile),
  view: pathwayView,
});

const barrier = z.enum(['managed', 'no-birth-date', 'too-young']);

export const sharing = z.object({
  isOn: z.boolean(),
  barrier: z.nullable(barrier),
  /** `fields` is null for one that the student has not chosen. */
  institutions: z.array(z.object({ id, name: z.string(), fields: z.nullable(z.array(sharedField)) })),
  /** Like ones on one day are counted together, under the latest's time. */
  disclosures: z.array(
    z.object({
      institution: z.string(),
      recruiter: z.nullable(z.string()),
      kind: z.enum(['viewed', 'exported']),
      fields: z.array(sharedField),
      times: z.int(),
      at: moment,
    }),
  ),
});

export type CareerProfile = z.output<typeof careerProfile>;
export type AreaView = z.output<typeof areaView>;
export type PathwayView = z.output<typeof pathwayView>;
export type Pathway = z.output<typeof pathway>;
export type Barrier = z.output<typeof barrier>;
export type Sharing = z.output<typeof sharing>;

export const pathwaysApi = {
  pathway: endpoint({
    method: 'GET',
    path: '/pathways/profile',
    summary: "A student's career profile, and where their results stand in each study area",
    input: {},
    output: pathway,
  }),
  saveProfile: endpoint({
    method: 'POST',
    path: '/pathways/profile',
    summary: 'Save the career profile and the answers to the fit quiz',
    input: {
      year,
      region: z.nullable(region),
      career: optionalLine(),
      subjects: z.array(schoolSubject),
      answers: answers.check(
        z.refine((given) => statements.every(({ name }) => name in given), 'Answer every statement.'),
      ),
    },
    output: done,
  }),
  eraseProfile: endpoint({
    method: 'DELETE',
    path: '/pathways/profile',
    summary: 'Erase the career profile and its answers',
    input: {},
    output: done,
  }),
  demo: endpoint({
    method: 'POST',
    path: '/pathways/demo',
    summary: 'The pathway view for typed results like "91261 M", which are not kept',
    input: {
      results: z.string().check(z.trim(), z.minLength(1, 'Type at least one result.'), z.maxLength(2000)),
    },
    output: pathwayView,
  }),
  sharing: endpoint({
    method: 'GET',
    path: '/pathways/sharing',
    summary: 'What a student shares with each institution, and who has viewed or exported it',
    input: {},
    output: sharing,
  }),
  share: endpoint({
    method: 'POST',
    path: '/pathways/sharing/{id}',
    summary: "Share one's name and the chosen fields with an institution",
    input: { id, fields: z.array(sharedField) },
    output: done,
  }),
  withdraw: endpoint({
    method: 'DELETE',
    path: '/pathways/sharing/{id}',
    summary: 'Stop sharing with an institution, at once',
    input: { id },
    output: done,
  }),
};
