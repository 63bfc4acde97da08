import type { ReactNode } from 'react';
import { isTopic } from '#shared/curriculum/outline.ts';
import { stageNames, type StandardCard } from '#shared/studio/tree.ts';
import { Badge } from '../ui/surfaces.tsx';

const tones = { draft: 'neutral', review: 'warning', published: 'success' } as const;

export function StageBadge({ standard }: { standard: Pick<StandardCard, 'number' | 'stage'> }): ReactNode {
  if (isTopic(standard)) return standard.stage === 'draft' && <Badge>Put away</Badge>;
  return <Badge tone={tones[standard.stage]}>{stageNames[standard.stage]}</Badge>;
}
