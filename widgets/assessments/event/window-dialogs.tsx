import type { ReactNode } from 'react';
import { sittingsApi, type SittingSummary } from '#shared/assessments/sittings-api.ts';
import { sittingUrl } from '#shared/assessments/urls.ts';
import { hour, toLocalTime } from '#shared/kit/dates.ts';
import { refresh } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { FieldRow, type FieldState, TimeField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';

interface WindowDialogProps {
  sitting: SittingSummary;
  onClose: () => void;
}

export function usualWindow(): { opensAt: string; closesAt: string } {
  return { opensAt: toLocalTime(new Date()), closesAt: toLocalTime(new Date(Date.now() + 2 * hour)) };
}

export function WindowFields({
  opensAt,
  closesAt,
}: Record<'opensAt' | 'closesAt', FieldState<string>>): ReactNode {
  return (
    <FieldRow $narrowest={220}>
      <TimeField label="Opens" {...opensAt} />
      <TimeField label="Closes" {...closesAt} />
    </FieldRow>
  );
}

export function CatchUpDialog({ sitting, onClose }: WindowDialogProps): ReactNode {
  const form = useForm(
    sittingsApi.catchUp,
    { id: sitting.id, ...usualWindow() },
    { onSuccess: ({ sittingId }) => location.assign(sittingUrl(sittingId)) },
  );
  return (
    <FormDialog title="Schedule a catch-up" action="Schedule" form={form} onClose={onClose}>
      <p>
        It is the same paper, with new numbers where its questions have them, for those who have not sat it.
        Their results join the class’s in the markbook.
      </p>
      <WindowFields opensAt={form.field('opensAt')} closesAt={form.field('closesAt')} />
    </FormDialog>
  );
}

export function RescheduleDialog({
  sitting: { id, opensAt, closesAt },
  onClose,
}: WindowDialogProps): ReactNode {
  const form = useForm(
    sittingsApi.reschedule,
    { id, opensAt: toLocalTime(opensAt), closesAt: toLocalTime(closesAt) },
    { onSuccess: () => (onClose(), refresh(sittingsApi.live), toast('Times changed')) },
  );
  return (
    <FormDialog title="Change the times" action="Save" form={form} onClose={onClose}>
      <WindowFields opensAt={form.field('opensAt')} closesAt={form.field('closesAt')} />
      <p className="muted">Those who have started keep their own deadlines.</p>
    </FormDialog>
  );
}
