import type { ReactNode } from 'react';
import { counted, fold } from '#shared/kit/text.ts';
import { activitiesIn, inUse } from '#shared/studio/tree.ts';
import { Card } from '../../ui/surfaces.tsx';
import { ActivityLine } from './collection.tsx';
import { useTree } from './use-tree.ts';

export function SearchResults({ search }: { search: string }): ReactNode {
  const found = inUse(useTree().skills).flatMap((skill) =>
    activitiesIn([skill])
      .filter(({ title }) => fold(`${skill.title} ${title}`).includes(fold(search)))
      .map((activity) => ({ activity, within: skill.title })),
  );
  return (
    <Card title={`${counted(found.length, 'activity', 'activities')} found`}>
      <ul className="rows">
        {found.map((result) => (
          <li key={result.activity.id}>
            <ActivityLine {...result} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
