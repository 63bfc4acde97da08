import type { ReactNode } from 'react';
import type { FileProblem } from '#shared/studio/question-files.ts';
import { Notice } from '../../ui/surfaces.tsx';

export function FileProblems({ problems }: { problems: FileProblem[] }): ReactNode {
  return [true, false].map((isLeftOut) => {
    const alike = problems.filter((problem) => problem.isLeftOut === isLeftOut);
    const title = `${isLeftOut ? 'Left out' : 'Changed on the way'} (${alike.length})`;
    return (
      alike.length > 0 && (
        <Notice key={title} tone={isLeftOut ? 'warning' : 'info'}>
          <details open={alike.length <= 8}>
            <summary>
              <strong>{title}</strong>
            </summary>
            <ul>
              {alike.map(({ place, message }, index) => (
                <li key={index}>{`${place}: ${message}`}</li>
              ))}
            </ul>
          </details>
        </Notice>
      )
    );
  });
}
