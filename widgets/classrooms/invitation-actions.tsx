import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/toasts.tsx';

interface InvitationActionsProps {
  to: string;
  resend: (() => Promise<unknown>) | undefined;
  withdraw: () => Promise<unknown>;
}

export function InvitationActions({ to, resend, withdraw }: InvitationActionsProps): ReactNode {
  const resending = useAction(
    async () => resend?.(),
    () => changed('Invitation sent again'),
  );
  const withdrawing = useAction(withdraw, () => changed('Invitation withdrawn'));
  return (
    <div className="cluster end">
      {resend && (
        <Button
          variant="link"
          size="sm"
          aria-label={`Resend to ${to}`}
          isBusy={resending.isPending}
          onClick={() => resending.mutate()}
        >
          Resend
        </Button>
      )}
      <Button
        variant="link"
        size="sm"
        aria-label={`Withdraw the invitation to ${to}`}
        isBusy={withdrawing.isPending}
        onClick={() => withdrawing.mutate()}
      >
        Withdraw
      </Button>
    </div>
  );
}

function changed(message: string): void {
  refresh(classroomsApi.invitations, teachersApi.invitations);
  toast(message);
}
