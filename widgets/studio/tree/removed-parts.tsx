import type { ReactNode } from 'react';
import { listsIn, partKind } from '#shared/studio/tree.ts';
import { Fold } from '../../questions/editing/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/surfaces.tsx';
import { useRemoval, useTree } from './use-tree.ts';

const kindNames = { skills: 'Skill', collections: 'Collection', activities: 'Activity' };

export function RemovedParts(): ReactNode {
  const tree = useTree();
  const setRemoved = useRemoval();
  const removed = partKind.options.flatMap((kind) =>
    listsIn(tree, kind).flatMap((parts) =>
      parts.filter(({ isRemoved }) => isRemoved).map((part) => ({ kind, part })),
    ),
  );
  if (removed.length === 0) return null;
  return (
    <Fold title="Removed" count={removed.length}>
      <ul className="rows">
        {removed.map(({ kind, part }) => (
          <Row key={`${kind}/${part.id}`} title={part.title} detail={kindNames[kind]}>
            <Button
              variant="white"
              size="sm"
              aria-label={`Bring back ${part.title}`}
              onClick={() => setRemoved(kind, part, false)}
            >
              Bring back
            </Button>
          </Row>
        ))}
      </ul>
    </Fold>
  );
}
