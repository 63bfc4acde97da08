import type { ReactNode } from 'react';
import type { Tone } from '#shared/kit/theme.ts';

export function Badge({ tone, words }: { tone: Tone; words: string }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {words}
    </span>
  );
}
