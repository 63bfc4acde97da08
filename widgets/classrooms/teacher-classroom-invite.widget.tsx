import type { ReactNode } from 'react';
import { accessInWords, accessTypes } from '#shared/classrooms/access-types.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { teacherInviteWidget } from '#shared/classrooms/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { InvitationCard } from './invitation-card.tsx';

export const widget = defineWidget(teacherInviteWidget, TeacherClassroomInvite);

function TeacherClassroomInvite({ invitations, token }: PropsOf<typeof teacherInviteWidget>): ReactNode {
  const answering = useAction(
    (given: { id: number; accept: boolean }) => call(teachersApi.answerInvitation, { ...given, token }),
    ({ url }) => location.assign(url),
  );
  return (
    <div className="stack">
      {invitations.map(({ id, teacherName, classroomName, ...access }) => (
        <InvitationCard
          key={id}
          title={`You are invited to teach ${classroomName} with ${teacherName}`}
          isBusy={answering.isPending}
          onAnswer={(accept) => answering.mutate({ id, accept })}
        >
          <p className="muted">{`Your access: ${accessInWords(access)}. ${accessTypes[access.accessType].may}`}</p>
        </InvitationCard>
      ))}
    </div>
  );
}
