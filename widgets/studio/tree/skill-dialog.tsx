import type { ReactNode } from 'react';
import { treeApi } from '#shared/studio/tree-api.ts';
import { inUse, type SkillNode } from '#shared/studio/tree.ts';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useTree, useTreeForm } from './use-tree.ts';

export function SkillDialog({ skill, onClose }: { skill?: SkillNode; onClose: () => void }): ReactNode {
  const { id, skills } = useTree();
  const earlier = inUse(skill ? skills.slice(0, skills.indexOf(skill)) : skills);
  const initial = {
    id,
    skillId: skill?.id,
    title: skill?.title ?? '',
    summary: skill?.summary ?? '',
    prerequisiteIds: earlier.filter(({ slug }) => skill?.prerequisites.includes(slug)).map((each) => each.id),
  };
  const form = useTreeForm(treeApi.saveSkill, initial, onClose);
  return (
    <FormDialog
      title={skill ? 'Edit the skill' : 'Add a skill'}
      action={skill ? 'Save' : 'Add skill'}
      form={form}
      onClose={onClose}
    >
      <TextField label="Title" {...form.field('title')} />
      <TextField
        label="Summary (optional)"
        hint="One sentence, for the skill map."
        {...form.field('summary')}
      />
      {earlier.length > 0 && (
        <CheckboxGroup
          legend="It builds on"
          options={earlier.map((each) => ({ value: each.id, label: each.title }))}
          {...form.field('prerequisiteIds')}
        />
      )}
    </FormDialog>
  );
}
