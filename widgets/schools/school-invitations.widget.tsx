import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { verificationApi } from '#shared/schools/verification-api.ts';
import { schoolInvitationsWidget } from '#shared/schools/widgets.ts';
import { InvitationCard } from '../classrooms/invitation-card.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';

export const widget = defineWidget(schoolInvitationsWidget, SchoolInvitations);

function SchoolInvitations({ invitations, token }: PropsOf<typeof schoolInvitationsWidget>): ReactNode {
  const answering = useAction(
    (given: { id: number; accept: boolean }) => call(verificationApi.answerInvitation, { ...given, token }),
    (_, { accept }) => location.assign(accept ? schoolUrl() : '/'),
  );
  return (
    <div className="stack">
      {invitations.map(({ id, schoolName, isAdmin }) => (
        <InvitationCard
          key={id}
          title={`${schoolName} has invited you as ${isAdmin ? 'its admin' : 'a teacher'}`}
          isBusy={answering.isPending}
          onAnswer={(accept) => answering.mutate({ id, accept })}
        >
          <p className="muted">
            Accepting verifies you there. Your classes become the school’s, and its admins see a summary of
            each.
          </p>
        </InvitationCard>
      ))}
    </div>
  );
}
