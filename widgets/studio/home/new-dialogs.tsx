import type { ReactNode } from 'react';
import { treeApi } from '#shared/studio/tree-api.ts';
import type { StandardTree } from '#shared/studio/tree.ts';
import { treeUrl } from '#shared/studio/urls.ts';
import type { Author } from '#shared/studio/widgets.ts';
import { useForm } from '../../runtime/use-form.ts';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { ChoiceField, FactFields, SharingField } from '../standard-fields.tsx';

interface NewDialogProps {
  author: Author;
  onClose: () => void;
}

const opensIt = { onSuccess: (made: { id: number }): void => location.assign(treeUrl(made)) };

export function NewStandardDialog({ author, onClose }: NewDialogProps): ReactNode {
  const blank = {
    number: '',
    name: '',
    title: '',
    subjectId: 0,
    credits: 4,
    hasSteps: false,
    mode: 'external' as StandardTree['mode'],
  };
  const form = useForm(treeApi.addStandard, blank, opensIt);
  return (
    <FormDialog title="New standard" action="Create standard" form={form} onClose={onClose}>
      <TextField label="Number" hint="It cannot be changed later." {...form.field('number')} />
      <FactFields author={author} form={form} />
    </FormDialog>
  );
}

export function NewTopicDialog({ author, onClose }: NewDialogProps): ReactNode {
  const form = useForm(
    treeApi.addTopic,
    { name: '', subjectId: 0, underId: undefined as number | undefined, isShared: false },
    opensIt,
  );
  const subject = author.subjects.find(({ id }) => id === form.values.subjectId);
  return (
    <FormDialog title="New topic" action="Create topic" form={form} onClose={onClose}>
      <TextField label="Name" hint="Students see it, like a standard’s name." {...form.field('name')} />
      <ChoiceField
        label="Subject"
        hint="For a junior class, choose the nearest."
        blank="Choose a subject"
        choices={author.subjects}
        {...form.field('subjectId')}
        onChange={(subjectId) => form.change({ subjectId, underId: undefined })}
      />
      {subject && (
        <ChoiceField
          label="Standard"
          blank="None: it stands alone"
          choices={subject.standards}
          name="underId"
          value={form.values.underId ?? 0}
          onChange={(id) => form.change({ underId: id || undefined })}
        />
      )}
      <SharingField author={author} {...form.field('isShared')} />
    </FormDialog>
  );
}
