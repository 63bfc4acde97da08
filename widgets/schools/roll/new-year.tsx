import type { ReactNode } from 'react';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { rollApi, type Rollover } from '#shared/schools/roll-api.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card, Notice } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';

export function NewYear({ schoolId }: { schoolId: number }): ReactNode {
  const preview = useOpened<Rollover>();
  const previewing = useAction(() => call(rollApi.previewRollover, { id: schoolId }), preview.open);
  return (
    <Card title="A new year">
      <p className="muted">
        Archive every class, move students up a year and free the Year 13s’ seats. Then upload the new roll.
        No work is deleted.
      </p>
      {preview.value?.doneAt ? (
        <Notice>{`Your school started its new year on ${formatDay(preview.value.doneAt)}.`}</Notice>
      ) : (
        <div>
          <Button variant="white" isBusy={previewing.isPending} onClick={() => previewing.mutate()}>
            See what would change
          </Button>
        </div>
      )}
      {preview.value?.doneAt === null && (
        <RolloverDialog schoolId={schoolId} {...preview.value} onClose={preview.close} />
      )}
    </Card>
  );
}

function RolloverDialog({
  schoolId,
  classes,
  movingUp,
  unknownYear,
  leavers,
  onClose,
}: Rollover & { schoolId: number; onClose: () => void }): ReactNode {
  const form = useForm(
    rollApi.rollOver,
    { id: schoolId, leaverIds: leavers.map(({ id }) => id) },
    { onSuccess: () => (onClose(), refresh(rollApi.roll), toast('The new year has started')) },
  );
  return (
    <FormDialog
      title="Start the new year?"
      action="Start the new year"
      isDestructive
      form={form}
      onClose={onClose}
    >
      <ul>
        <li>{`${counted(classes, 'class is', 'classes are')} archived. Teachers can still read and copy them.`}</li>
        <li>{`${counted(movingUp, 'student moves', 'students move')} up a year. This cannot be undone.`}</li>
        {unknownYear > 0 && (
          <li>{`${counted(unknownYear, 'student has', 'students have')} no year recorded, and will stay on the roll.`}</li>
        )}
      </ul>
      {leavers.length > 0 && (
        <CheckboxGroup
          legend="These Year 13s leave the roll. Untick any who are coming back."
          isWide
          options={leavers.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('leaverIds')}
        />
      )}
    </FormDialog>
  );
}
