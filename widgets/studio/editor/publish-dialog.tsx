import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import { type Draft, editingApi } from '#shared/studio/editing-api.ts';
import type { OpenDraft } from '#shared/studio/widgets.ts';
import { call } from '../../runtime/api.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choices.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Differences } from './differences.tsx';

export interface DraftDialogProps {
  activity: OpenDraft;
  document: ActivityDocument;
  version: number;
  onReplaced: (draft: Draft & Partial<OpenDraft>) => void;
  onClose: () => void;
}

export function PublishDialog({
  activity,
  document,
  version,
  onReplaced,
  onClose,
}: DraftDialogProps): ReactNode {
  const { id, published, openReports, isLive } = activity;
  const differences = published ? differencesBetween(published, document) : [];
  const changesQuestion = differences.some(
    ({ part, before, after }) => part.startsWith('Question ') && before && after,
  );
  const form = useForm(
    editingApi.publish,
    { id, version, remarks: changesQuestion, thanks: openReports > 0 },
    { onSuccess: ({ faults, thanked }) => void (faults.length === 0 && finish(thanked)) },
  );

  async function finish(thanked: number): Promise<void> {
    toast(thanked > 0 ? `Published, and thanked ${counted(thanked, 'person', 'people')}` : 'Published');
    await call(editingApi.draft, { id }).then(
      (draft) => onReplaced({ ...draft, openReports: openReports - thanked }),
      () => location.reload(),
    );
  }

  if (form.answer?.faults.length) return <Faults faults={form.answer.faults} onClose={onClose} />;
  return (
    <FormDialog
      title={`Publish ${document.title}?`}
      shape={published ? 'wide' : 'standard'}
      action="Check and publish"
      form={form}
      onClose={onClose}
    >
      <p>
        {isLive
          ? 'Students get this version from now on. Work that is already done keeps the version that it was done on.'
          : 'Students will get this version once the whole standard is published.'}
      </p>
      {published && <Differences of={differences} />}
      {changesQuestion && (
        <Checkbox
          label="Re-mark past answers"
          hint="Where only the marking changed, answers that were right all along gain their mark. Nobody loses one."
          {...form.field('remarks')}
        />
      )}
      {openReports > 0 && (
        <Checkbox
          label="Close the reports on what has changed, and thank whoever sent them"
          {...form.field('thanks')}
        />
      )}
    </FormDialog>
  );
}

function Faults({ faults, onClose }: { faults: string[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title="It did not pass the checks" onClose={onClose}>
      <Notice tone="error">
        Nothing was published. Your draft is saved.
        <ul>
          {faults.map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      </Notice>
      <DialogActions>
        <Button onClick={onClose}>Keep editing</Button>
      </DialogActions>
    </Dialog>
  );
}
