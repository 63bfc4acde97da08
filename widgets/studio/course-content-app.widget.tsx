import { Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { isTopic } from '#shared/curriculum/outline.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { inUse } from '#shared/studio/tree.ts';
import { courseContentWidget } from '#shared/studio/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { takeQueryValue } from '../runtime/use-address.ts';
import { useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { skillNodeChosen, treeReceived } from './creation-slice.ts';
import { CopySkillDialog } from './tree/copy-dialogs.tsx';
import { TreeHeading } from './tree/heading.tsx';
import { ImportDialog } from './tree/import-dialog.tsx';
import { RemovedParts } from './tree/removed-parts.tsx';
import { SearchResults } from './tree/search-results.tsx';
import { SkillDialog } from './tree/skill-dialog.tsx';
import { SkillList } from './tree/skill-list.tsx';
import { SkillPanel } from './tree/skill-panel.tsx';
import { useTree } from './tree/use-tree.ts';

export const widget = defineWidget(courseContentWidget, CourseContent, ({ tree }) => [
  treeReceived(tree),
  skillNodeChosen(Number(takeQueryValue('skill'))),
]);

function CourseContent({ author }: PropsOf<typeof courseContentWidget>): ReactNode {
  const tree = useTree();
  const currentId = useAppSelector((state) => state.standardsCreation.currentSkillNodeID);
  const [search, setSearch] = useState('');
  const adding = useOpened<'skill' | 'import' | 'copy'>();
  const skill = inUse(tree.skills).find(({ id }) => id === currentId);
  const waysIn = (size?: 'sm'): ReactNode => (
    <>
      <Button size={size} variant={size && 'white'} onClick={() => adding.open('skill')}>
        Add a skill
      </Button>
      <Button size={size} variant="white" onClick={() => adding.open('import')}>
        Import questions
      </Button>
      <Button size={size} variant="white" onClick={() => adding.open('copy')}>
        Copy a skill
      </Button>
    </>
  );
  return (
    <div className="stack">
      <TreeHeading author={author} />
      {skill ? (
        <Panes>
          <SkillList search={search} onSearch={setSearch}>
            {waysIn('sm')}
          </SkillList>
          {search.trim() ? <SearchResults search={search} /> : <SkillPanel key={skill.id} skill={skill} />}
        </Panes>
      ) : (
        <EmptyState
          icon={Layers}
          title={`This ${isTopic(tree) ? 'topic' : 'standard'} has no skills yet`}
          text="A skill is one thing to learn, with notes and questions at each grade."
        >
          {waysIn()}
        </EmptyState>
      )}
      <RemovedParts />
      {adding.value === 'skill' && <SkillDialog onClose={adding.close} />}
      {adding.value === 'import' && <ImportDialog onClose={adding.close} />}
      {adding.value === 'copy' && <CopySkillDialog onClose={adding.close} />}
    </div>
  );
}

const Panes = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  align-items: start;

  @media (width >= 1024px) {
    grid-template-columns: 380px minmax(0, 1fr);
  }
`;
