import { type ReactNode, useState } from 'react';
import {
  activitiesOf,
  activityTypeNames,
  type SkillOutline,
  standardLabel,
} from '#shared/curriculum/outline.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import type { CollectionNode } from '#shared/studio/tree.ts';
import { useCall } from '../../runtime/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ChoiceField } from '../standard-fields.tsx';
import { useTree, useTreeForm } from './use-tree.ts';

export function CopySkillDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useTreeForm(treeApi.copySkill, { id: useTree().id, skillId: 0 }, onClose, 'Copied');
  return (
    <FormDialog title="Copy a skill" action="Copy" form={form} onClose={onClose}>
      <p className="muted">The copy is yours to change, and the original stays as it is.</p>
      <SkillPicker
        skillId={form.values.skillId}
        onChange={(skill) => form.change({ skillId: skill?.id ?? 0 })}
      />
    </FormDialog>
  );
}

export function CopyActivityDialog({
  collection,
  onClose,
}: {
  collection: CollectionNode;
  onClose: () => void;
}): ReactNode {
  const form = useTreeForm(
    treeApi.copyActivity,
    { id: useTree().id, collectionId: collection.id, activityId: 0 },
    onClose,
    'Copied',
  );
  const [skill, setSkill] = useState<SkillOutline>();
  const activities = (skill?.grades ?? []).flatMap((subSkill) =>
    activitiesOf(subSkill).map(({ id, type, title }) => ({
      id,
      label: `${subSkill.grade.name} ${activityTypeNames[type].toLowerCase()}: ${title}`,
    })),
  );
  return (
    <FormDialog
      title={`Copy an activity in to ${collection.title}`}
      action="Copy"
      form={form}
      onClose={onClose}
    >
      <SkillPicker
        skillId={skill?.id ?? 0}
        onChange={(chosen) => (setSkill(chosen), form.change({ activityId: 0 }))}
      />
      {skill && (
        <ChoiceField
          label="Activity"
          blank="Choose an activity"
          choices={activities}
          {...form.field('activityId')}
        />
      )}
    </FormDialog>
  );
}

function SkillPicker({
  skillId,
  onChange,
}: {
  skillId: number;
  onChange: (skill?: SkillOutline) => void;
}): ReactNode {
  const [standardId, setStandardId] = useState(0);
  return (
    <Loaded query={useCall(treeApi.sources, {})} what="the library">
      {(sources) => {
        const skills = sources.find(({ id }) => id === standardId)?.skills;
        return (
          <>
            <ChoiceField
              label="From"
              name="source"
              blank="Choose a standard or topic"
              choices={sources.map((source) => ({ id: source.id, label: standardLabel(source) }))}
              value={standardId}
              onChange={(id) => (setStandardId(id), onChange())}
            />
            {skills && (
              <ChoiceField
                label="Skill"
                name="skillId"
                blank="Choose a skill"
                choices={skills.map(({ id, title }) => ({ id, label: title }))}
                value={skillId}
                onChange={(chosenId) => onChange(skills.find(({ id }) => id === chosenId))}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
