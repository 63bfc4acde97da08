import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { activitiesIn, inUse } from '#shared/studio/tree.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { SearchBox } from '../../ui/field.tsx';
import { SortableList } from '../../ui/sortable-list.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { skillNodeChosen } from '../creation-slice.ts';
import { useOrder, useTree } from './use-tree.ts';

interface SkillListProps {
  search: string;
  onSearch: (search: string) => void;
  /** The ways of adding a skill. */
  children: ReactNode;
}

export function SkillList({ search, onSearch, children }: SkillListProps): ReactNode {
  const dispatch = useAppDispatch();
  const currentId = useAppSelector((state) => state.standardsCreation.currentSkillNodeID);
  const order = useOrder('skills', inUse(useTree().skills));

  function choose(id: number): void {
    onSearch('');
    dispatch(skillNodeChosen(id));
  }

  return (
    <Card title="Skills">
      <SearchBox label="Search the activities" value={search} onChange={onSearch} />
      <SortableList {...order} size="sm" idOf={({ id }) => id} nameOf={({ title }) => title}>
        {(skill) => (
          <div>
            <button
              className="row-title"
              aria-current={skill.id === currentId}
              onClick={() => choose(skill.id)}
            >
              {skill.title}
            </button>
            <p className="muted small">{counted(activitiesIn([skill]).length, 'activity', 'activities')}</p>
          </div>
        )}
      </SortableList>
      <div className="cluster tight">{children}</div>
    </Card>
  );
}
