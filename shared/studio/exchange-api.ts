import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { streamedFile } from '#shared/kit/files.ts';
import { limits } from '#shared/kit/limits.ts';
import { uploadedParts } from './editing-api.ts';
import { exportFormat, fileProblem } from './question-files.ts';
import { standardTree } from './tree.ts';

const importPreview = z.object({
  format: z.string(),
  /** The activities that it would make. */
  activities: z.array(
    z.object({
      title: z.string(),
      questions: z.array(
        z.object({
          name: z.string(),
          type: z.string(),
          stemHtml: z.string(),
          answerHtml: z.nullable(z.string()),
        }),
      ),
    }),
  ),
  problems: z.array(fileProblem),
});

const restorePlan = z.object({
  standard: z.string(),
  changes: z.array(
    z.object({ kind: z.enum(['added', 'changed', 'removed']), what: z.string(), detail: z.string() }),
  ),
  /** Those with work in the standard, all of which is kept. */
  students: z.int(),
  /** Send it back to restore, which is refused with 409 if the changes are no longer these. */
  fingerprint: z.string(),
});

export type ImportPreview = z.output<typeof importPreview>;
export type RestorePlan = z.output<typeof restorePlan>;

const exported = { id, format: exportFormat, skillId: z.optional(id) };

export const exchangeApi = {
  checkImport: endpoint({
    method: 'POST',
    path: '/studio/question-files/check',
    summary: 'Show what a GIFT, Moodle XML, QTI or spreadsheet file would add, and what it would not',
    largestFile: limits.uploadBytes,
    input: { file: z.file() },
    output: importPreview,
  }),
  importQuestions: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/import',
    summary:
      "Add a file's questions at a grade: to the skill with `skillId`, or as a new skill for each category",
    largestFile: limits.uploadBytes,
    input: { id, file: z.file(), gradeId: id, skillId: z.optional(id) },
    output: standardTree,
  }),
  sheetTemplate: endpoint({
    method: 'GET',
    path: '/studio/question-files/template',
    summary: 'A question spreadsheet to fill in',
    input: {},
    output: z.file(),
  }),
  checkExport: endpoint({
    method: 'GET',
    path: '/studio/standards/{id}/export/check',
    summary: 'Say how many published questions a format can hold, and what it would lose',
    input: exported,
    output: z.object({ questions: z.int(), problems: z.array(fileProblem) }),
  }),
  exportQuestions: endpoint({
    method: 'GET',
    path: '/studio/standards/{id}/export',
    summary: 'The published practice questions, as GIFT or Moodle XML',
    input: exported,
    output: z.file(),
  }),
  archive: endpoint({
    method: 'GET',
    path: '/studio/standards/{id}/archive',
    summary: "A standard's published lessons and media, as a zip in the library's format",
    input: { id },
    output: streamedFile,
  }),
  checkArchive: endpoint({
    method: 'POST',
    path: '/studio/archives/check',
    summary: 'Check an uploaded archive, and show what restoring it would change',
    input: { parts: uploadedParts },
    output: restorePlan,
  }),
  restore: endpoint({
    method: 'POST',
    path: '/studio/archives/restore',
    summary: "Make a standard match an archive, all or nothing, keeping students' work",
    input: { parts: uploadedParts, fingerprint: z.string() },
    output: z.object({ id }),
  }),
};
