import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { formatDay } from '#shared/kit/dates.ts';
import { counted, fold } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import {
  type Licence,
  type LicenceRequest,
  licencesApi as api,
  type StaffSchool,
} from '#shared/schools/licences-api.ts';
import { staffSchoolsWidget } from '#shared/schools/widgets.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { refresh, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { SearchBox } from '../ui/field.tsx';
import { Card, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { LicenceRow } from './licences/licence-row.tsx';
import { AmendDialog, IssueDialog, SetUpDialog } from './licences/staff-dialogs.tsx';

export const widget = defineWidget(staffSchoolsWidget, StaffSchools);

const kinds: Record<LicenceRequest['kind'], string> = {
  pilot: 'Pilot',
  classes: 'Plans for classes',
  plans: 'Plans for classes',
  lists: 'Request with lists',
  renewal: 'Renewal or more seats',
};

function StaffSchools({ first }: PropsOf<typeof staffSchoolsWidget>): ReactNode {
  const { requests, schools } = useCall(api.forStaff, {}, first).data ?? first;
  const [search, setSearch] = useState('');
  const settingUp = useOpened();
  return (
    <div className="stack">
      <Card title="Requests">
        {requests.length === 0 && <p className="muted">No school is waiting for a reply.</p>}
        <ul className="rows wrapping">
          {requests.map((request) => (
            <RequestRow
              key={request.id}
              request={request}
              school={schools.find(({ id }) => id === request.school?.id)}
            />
          ))}
        </ul>
      </Card>
      <div className="spread">
        <div>
          <SearchBox label="Search schools" value={search} onChange={setSearch} />
        </div>
        <Button onClick={() => settingUp.open(true)}>Set up a school</Button>
      </div>
      {schools
        .filter(({ name }) => fold(name).includes(fold(search)))
        .map((school) => (
          <School key={school.id} school={school} />
        ))}
      {settingUp.value && <SetUpDialog onClose={settingUp.close} />}
    </div>
  );
}

function RequestRow({
  request,
  school,
}: {
  request: LicenceRequest;
  school: StaffSchool | undefined;
}): ReactNode {
  const { id, kind, name, email, seats, message, listed, createdAt } = request;
  const issuing = useOpened();
  const from = request.school?.name ?? name;
  const facts = [
    seats && counted(seats, 'student'),
    listed.students > 0 && `a list of ${counted(listed.students, 'student')}`,
    listed.teachers > 0 && `a list of ${counted(listed.teachers, 'teacher')}`,
    formatDay(createdAt),
  ];
  const detail = (
    <>
      {`${name}, `}
      <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>
      {` · ${facts.filter(Boolean).join(' · ')}`}
      {message && <Message>{message}</Message>}
    </>
  );
  return (
    <Row title={`${kinds[kind]}: ${from}`} detail={detail}>
      <div className="cluster end">
        <Button size="sm" aria-label={`Make a licence for ${from}`} onClick={() => issuing.open(true)}>
          Make a licence
        </Button>
        <ConfirmButton
          look={{ size: 'sm' }}
          face="Close"
          label={`Close the request from ${from}`}
          title={`Close the request from ${from}?`}
          action="Close request"
          endpoint={api.closeRequest}
          input={{ id }}
          onDone={() => refresh(api.forStaff)}
        >
          It leaves the queue, and any lists are deleted. They are not told, so reply by email first.
        </ConfirmButton>
        {issuing.value && <IssueDialog request={request} school={school} onClose={issuing.close} />}
      </div>
    </Row>
  );
}

function School({ school }: { school: StaffSchool }): ReactNode {
  const { name, admins, staffDomains, licences } = school;
  const [settingUp, issuing, amending] = [useOpened(), useOpened(), useOpened<Licence>()];
  const actions = (
    <div className="cluster">
      <Button variant="white" size="sm" onClick={() => settingUp.open(true)}>
        Admins and domains
      </Button>
      {pageConfiguration().hasPaywall && (
        <Button variant="white" size="sm" onClick={() => issuing.open(true)}>
          New licence
        </Button>
      )}
    </div>
  );
  return (
    <Card title={name} action={actions}>
      <dl className="facts">
        <dt>Admins</dt>
        <dd>
          {admins.map(({ email, isInvited }) => (isInvited ? `${email} (invited)` : email)).join(', ') ||
            'None'}
        </dd>
        <dt>Staff domains</dt>
        <dd>{staffDomains.join(', ') || 'None'}</dd>
      </dl>
      <ul className="rows wrapping">
        {licences.map((licence) => (
          <LicenceRow key={licence.id} licence={licence}>
            <Button variant="white" size="sm" onClick={() => amending.open(licence)}>
              Change
            </Button>
          </LicenceRow>
        ))}
      </ul>
      {settingUp.value && <SetUpDialog school={school} onClose={settingUp.close} />}
      {issuing.value && <IssueDialog school={school} onClose={issuing.close} />}
      {amending.value && <AmendDialog licence={amending.value} onClose={amending.close} />}
    </Card>
  );
}

const Message = styled.q`
  display: block;
  white-space: pre-line;
`;
