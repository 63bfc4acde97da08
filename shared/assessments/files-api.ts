import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id, largestId } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { widget } from '#shared/kit/widget.ts';
import { answerFile } from './schemas.ts';

export const mostFilesPerAnswer = 5;

const position = z.int().check(z.minimum(0), z.maximum(largestId));

/** All that the question has now. */
const questionFiles = z.object({ files: z.array(answerFile) });

export const filesApi = {
  add: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/files',
    summary: 'Attach a PDF or an image to one of your answers; safe to repeat',
    largestFile: limits.uploadBytes,
    input: { id, position, file: z.file('Choose a file.') },
    output: questionFiles,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/assessments/responses/{id}/files/{fileId}',
    summary: 'Remove a file from one of your answers',
    input: { id, fileId: id },
    output: questionFiles,
  }),
  download: endpoint({
    method: 'GET',
    path: '/assessments/responses/{id}/files/{fileId}',
    summary: 'Get an attached file, as its student or a teacher of the class',
    input: { id, fileId: id },
    output: z.file(),
  }),
};

export const secureFileUploadWidget = widget('secure-file-upload', {
  responseId: id,
  position,
  files: z.array(answerFile),
});

/** The page for adding files from a phone. Its address has the question's number, which counts from 1. */
export function uploadUrl(responseId: number, questionPosition: number): string {
  return `/responses/${responseId}/upload/${questionPosition + 1}`;
}
