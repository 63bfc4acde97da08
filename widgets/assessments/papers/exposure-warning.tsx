import type { ReactNode } from 'react';
import { counted, inWords } from '#shared/kit/text.ts';
import { Notice } from '../../ui/surfaces.tsx';

export function ExposureWarning({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice tone="warning">{`${inWords(counted(count, 'question is a fixed practice question', 'questions are fixed practice questions'))}. Students can see the very same in their lessons, with the answer.`}</Notice>
  );
}
