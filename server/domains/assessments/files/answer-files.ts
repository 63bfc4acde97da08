import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { filesApi } from '#shared/assessments/files-api.ts';
import type { AnswerFile } from '#shared/assessments/schemas.ts';
import { address } from '#shared/kit/endpoint.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { Script } from '../records.ts';
import { storedContent, storedFile } from './stored-files.ts';

const findFiles = compiledOnce(({ responseIds }: { responseIds: number[] }) =>
  db()
    .selectFrom('answerFiles')
    .select(['id', 'responseId', 'position', 'name', 'bytes', 'contentType'])
    .where(isAnyOf('responseId', responseIds))
    .orderBy('id'),
);

export async function filesOf(
  responseIds: number[],
): Promise<(AnswerFile & { responseId: number; position: number })[]> {
  const { rows } = await findFiles({ responseIds });
  return rows.map(({ contentType, ...file }) => ({
    ...file,
    url: address(filesApi.download, { id: file.responseId, fileId: file.id }).url,
    isImage: contentType.startsWith('image/'),
  }));
}

export async function filesOfAnswer(script: Script, position: number): Promise<AnswerFile[]> {
  return (await filesOf([script.id])).filter((file) => file.position === position);
}

/** An image is a PNG or a JPEG. The caller has already decided who may see it. */
export async function contentOf(fileId: number): Promise<Buffer> {
  const file = await db()
    .selectFrom('answerFiles')
    .select('storageKey')
    .where('id', '=', fileId)
    .executeTakeFirst();
  return storedContent(orNotFound(file).storageKey);
}

export async function downloadFile(script: Script, fileId: number): Promise<File> {
  const { storageKey, name } = orNotFound(
    await db()
      .selectFrom('answerFiles')
      .select(['storageKey', 'name'])
      .where('id', '=', fileId)
      .where('responseId', '=', script.id)
      .executeTakeFirst(),
  );
  return storedFile(storageKey, name);
}
