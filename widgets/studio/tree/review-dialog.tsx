import type { ReactNode } from 'react';
import { treeApi } from '#shared/studio/tree-api.ts';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useTree, useTreeForm } from './use-tree.ts';

export function ReviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, reviewedBy } = useTree();
  const form = useTreeForm(treeApi.recordReview, { id, reviewedBy: reviewedBy ?? '' }, onClose, 'Saved');
  return (
    <FormDialog title="Record a teacher’s review" action="Save" form={form} onClose={onClose}>
      <p>
        Record this only once a teacher has read every lesson and question. The standard’s page then names
        them, with today’s date, in place of any notice that no teacher has.
      </p>
      <TextField
        label="Reviewed by"
        hint="As they agree to be named in public. Leave it empty to withdraw the review."
        {...form.field('reviewedBy')}
      />
    </FormDialog>
  );
}
