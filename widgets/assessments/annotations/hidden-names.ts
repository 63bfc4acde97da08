import { createContext, use } from 'react';
import type { AnswerFile } from '#shared/assessments/schemas.ts';

export const HidesNames = createContext(false);

/** Students often put their own name in a file's, so it is numbered instead while names are hidden. */
export function useShownFiles(files: AnswerFile[]): AnswerFile[] {
  if (!use(HidesNames)) return files;
  return files.map((file, index) => ({
    ...file,
    name: `File ${index + 1}${/\.(pdf|png|jpe?g)$/i.exec(file.name)?.[0] ?? ''}`,
  }));
}
