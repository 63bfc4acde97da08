import type { ReactNode } from 'react';
import { formatDay } from '#shared/kit/dates.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { familyApi } from '#shared/parents/api.ts';
import type { Family } from '#shared/parents/schemas.ts';
import { familyWidget } from '#shared/parents/widgets.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Card, Notice, Row } from '../ui/surfaces.tsx';
import { ChildWeek } from './child-week.tsx';
import { GiveCode } from './give-code.tsx';

export const widget = defineWidget(familyWidget, FamilyLinks);

function FamilyLinks({ family: first }: PropsOf<typeof familyWidget>): ReactNode {
  const family = useCall(familyApi.overview, {}, first).data ?? first;
  return (
    <div className="stack">
      <div className="with-aside">
        <div className="stack">
          <Requests {...family} />
          <Parents {...family} />
        </div>
        <GiveCode {...family} />
      </div>
      <Notice>
        Below is exactly what a linked parent sees, along with your name. They never see your answers, your
        teachers’ comments or your other My NCEA pages.
      </Notice>
      <ChildWeek week={family.week} />
    </div>
  );
}

function Requests({ requests }: Family): ReactNode {
  const answering = useAction(
    (answer: { id: number; isApproved: boolean }) => call(familyApi.answer, answer),
    () => refresh(familyApi.overview),
  );
  if (requests.length === 0) return null;
  return (
    <Card title="Asking to link">
      <p>
        Anyone can type a name. Only approve if you know the email address is your parent’s or caregiver’s.
      </p>
      <ul className="rows wrapping">
        {requests.map(({ id, name, email }) => (
          <Row key={id} title={name} detail={email}>
            <div className="cluster">
              <Button
                size="sm"
                aria-label={`Approve ${name}`}
                onClick={() => answering.mutate({ id, isApproved: true })}
              >
                Approve
              </Button>
              <Button
                size="sm"
                variant="white"
                aria-label={`Decline ${name}`}
                onClick={() => answering.mutate({ id, isApproved: false })}
              >
                Decline
              </Button>
            </div>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Parents({ parents }: Family): ReactNode {
  return (
    <Card title="Who can see your week">
      {parents.length === 0 && (
        <p>No parent is linked. It is your choice, and you can end a link at any time.</p>
      )}
      <ul className="rows wrapping">
        {parents.map(({ id, name, email, linkedAt }) => (
          <Row
            key={id}
            title={name}
            detail={`${email ?? 'Email not confirmed'} · linked on ${formatDay(linkedAt)}`}
          >
            <ConfirmButton
              title={`End your link to ${name}?`}
              action="End the link"
              label={`End the link to ${name}`}
              look={{ size: 'sm' }}
              endpoint={familyApi.unlink}
              input={{ id }}
              onDone={() => refresh(familyApi.overview)}
            >
              They stop seeing your week at once, and are told that the link has ended. Any plan that they pay
              for stops renewing, and you keep the time that is paid for.
            </ConfirmButton>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
