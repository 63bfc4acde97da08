import type { ReactNode } from 'react';
import { accessTypes, lastDayOf } from '#shared/classrooms/access-types.ts';
import type { AccessType } from '#shared/classrooms/schemas.ts';
import { type Team, teachersApi } from '#shared/classrooms/teachers-api.ts';
import type { FieldErrors } from '#shared/kit/errors.ts';
import { useForm } from '../../runtime/use-form.ts';
import { RadioGroup } from '../../ui/choices.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useClassroom, useClassroomRefresh } from '../use-classroom.ts';

interface Terms {
  accessType: AccessType;
  lastDay: string;
}

const usualTerms: Terms = { accessType: 'editor', lastDay: '' };

const typeOptions = (['viewer', 'editor', 'owner'] as const).map((value) => ({
  value,
  label: accessTypes[value].name,
}));

export function useTeamChanged(onClose?: () => void): (message: string) => void {
  const reload = useClassroomRefresh();
  return (message) => {
    onClose?.();
    reload();
    toast(message);
  };
}

export function InviteTeacherDialog({ onClose }: { onClose: () => void }): ReactNode {
  const changed = useTeamChanged(onClose);
  const form = useForm(
    teachersApi.invite,
    { id: useClassroom().Id, email: '', ...usualTerms },
    { onSuccess: () => changed('Invitation sent') },
  );
  return (
    <FormDialog title="Invite a teacher" action="Send invitation" form={form} onClose={onClose}>
      <TextField label="Their email" type="email" autoComplete="off" {...form.field('email')} />
      <TermsFields {...form} />
    </FormDialog>
  );
}

export function GrantAccessDialog({
  request,
  onClose,
}: {
  request: Team['requests'][number];
  onClose: () => void;
}): ReactNode {
  const changed = useTeamChanged(onClose);
  const form = useForm(
    teachersApi.grantAccess,
    { id: useClassroom().Id, accessId: request.id, ...usualTerms },
    { onSuccess: () => changed('Access granted') },
  );
  return (
    <FormDialog title={`Give ${request.name} access`} action="Grant access" form={form} onClose={onClose}>
      {!request.isVerified && (
        <Notice tone="warning">
          Anyone with the join code can ask, including a student. Check with your colleague in person that
          this is them.
        </Notice>
      )}
      <TermsFields {...form} />
    </FormDialog>
  );
}

export function ChangeAccessDialog({
  teacher,
  onClose,
}: {
  teacher: Team['teachers'][number];
  onClose: () => void;
}): ReactNode {
  const changed = useTeamChanged(onClose);
  const terms: Terms = { accessType: teacher.accessType, lastDay: lastDayOf(teacher.endsAt) };
  const form = useForm(
    teachersApi.changeAccess,
    { id: useClassroom().Id, teacherId: teacher.id, ...terms },
    { onSuccess: () => changed('Access changed') },
  );
  return (
    <FormDialog title={`Access for ${teacher.name}`} action="Save" form={form} onClose={onClose}>
      <TermsFields {...form} />
    </FormDialog>
  );
}

function TermsFields({
  values: { accessType, lastDay },
  errors,
  change,
}: {
  values: Terms;
  errors: FieldErrors;
  change: (terms: Partial<Terms>) => void;
}): ReactNode {
  return (
    <>
      <RadioGroup
        legend="Access"
        name="accessType"
        options={typeOptions}
        value={accessType}
        onChange={(next) => change({ accessType: next })}
      />
      <p className="muted small">{accessTypes[accessType].may}</p>
      {(accessType !== 'owner' || lastDay !== '') && (
        <TextField
          label="Last day (optional)"
          hint="For a reliever. Their access ends at the end of this day."
          type="date"
          name="lastDay"
          value={lastDay}
          error={errors.lastDay}
          onChange={(next) => change({ lastDay: next })}
        />
      )}
    </>
  );
}
