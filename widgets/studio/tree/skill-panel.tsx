import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { gradeTone } from '#shared/curriculum/outline.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { inUse, type SkillNode, type StandardTree } from '#shared/studio/tree.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { draftingUrl } from '#shared/tutor/api.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { SortableList } from '../../ui/sortable-list.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { Collection } from './collection.tsx';
import { SkillDialog } from './skill-dialog.tsx';
import { useOrder, useRemoval, useTree, useTreeForm } from './use-tree.ts';

type Grade = StandardTree['grades'][number];

export function SkillPanel({ skill }: { skill: SkillNode }): ReactNode {
  const { id, grades, skills } = useTree();
  const editing = useOpened();
  const setRemoved = useRemoval();
  const buildsOn = inUse(skills).filter(({ slug }) => skill.prerequisites.includes(slug));
  const about = [
    skill.summary,
    buildsOn.length > 0 && `It builds on ${buildsOn.map(({ title }) => title).join(' and ')}.`,
  ].filter(Boolean);
  const actions = (
    <div className="cluster tight">
      <LinkButton
        variant="white"
        size="sm"
        href={withQuery(draftingUrl, { standard: String(id), skill: String(skill.id) })}
      >
        Draft with AI
      </LinkButton>
      <Button variant="white" size="sm" onClick={() => editing.open(true)}>
        Edit the skill
      </Button>
      <Button variant="white" size="sm" onClick={() => setRemoved('skills', skill, true)}>
        Remove the skill
      </Button>
    </div>
  );
  return (
    <Card title={skill.title} action={actions}>
      {about.length > 0 && <p className="muted">{about.join(' ')}</p>}
      {grades.map((grade, position) => (
        <SubSkill key={grade.id} skill={skill} grade={grade} position={position} />
      ))}
      {editing.value && <SkillDialog skill={skill} onClose={editing.close} />}
    </Card>
  );
}

function SubSkill({
  skill,
  grade,
  position,
}: {
  skill: SkillNode;
  grade: Grade;
  position: number;
}): ReactNode {
  const order = useOrder(
    'collections',
    inUse(skill.collections).filter(({ gradeId }) => gradeId === grade.id),
  );
  const adding = useOpened();
  const isStarted = order.items.length > 0;
  return (
    <Lane className="stack" aria-label={grade.name}>
      <div className="spread">
        <h3>
          <Badge tone={isStarted ? gradeTone({ position }) : 'neutral'}>{grade.name}</Badge>
        </h3>
        <Button variant="link" size="sm" onClick={() => adding.open(true)}>
          <Plus aria-hidden />
          {isStarted ? `Add a collection at ${grade.name}` : `Teach it at ${grade.name}`}
        </Button>
      </div>
      {isStarted && (
        <Collections {...order} size="sm" idOf={({ id }) => id} nameOf={({ title }) => title}>
          {(collection) => <Collection collection={collection} />}
        </Collections>
      )}
      {adding.value && <CollectionDialog skill={skill} grade={grade} onClose={adding.close} />}
    </Lane>
  );
}

function CollectionDialog({
  skill,
  grade,
  onClose,
}: {
  skill: SkillNode;
  grade: Grade;
  onClose: () => void;
}): ReactNode {
  const form = useTreeForm(
    treeApi.addCollection,
    { id: useTree().id, skillId: skill.id, gradeId: grade.id, title: '' },
    onClose,
  );
  return (
    <FormDialog
      title={`Add a collection at ${grade.name}`}
      action="Add collection"
      form={form}
      onClose={onClose}
    >
      <TextField
        label="Title"
        hint="A collection is a short run of activities, such as notes and then a quiz."
        {...form.field('title')}
      />
    </FormDialog>
  );
}

const Lane = styled.section`
  && {
    gap: 10px;
  }

  padding-top: 14px;
  border-top: 1px solid var(--divider);
`;

const Collections = styled(SortableList<SkillNode['collections'][number]>)`
  &&& > li {
    align-items: flex-start;
    background: var(--page);

    & > :is([data-handle], .button) {
      align-self: auto;
      height: 32px;
      margin-top: 8px;
    }
  }
`;
