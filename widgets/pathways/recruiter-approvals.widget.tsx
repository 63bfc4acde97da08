import type { ReactNode } from 'react';
import { formatDay } from '#shared/kit/dates.ts';
import { type RecruiterRequest, recruitersApi } from '#shared/pathways/recruiters-api.ts';
import { recruiterApprovalsWidget } from '#shared/pathways/widgets.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { InstitutionField } from './fields.tsx';

const sections = { Pending: 'Waiting for approval', Accepted: 'Approved recruiters' };

export const widget = defineWidget(recruiterApprovalsWidget, function RecruiterApprovals({ approvals }) {
  const { data: { requests, institutions } = approvals } = useCall(recruitersApi.approvals, {}, approvals);
  const approving = useOpened<RecruiterRequest>();
  return (
    <div className="stack">
      {Object.entries(sections).map(([status, title]) => {
        const listed = requests.filter((request) => request.status === status);
        return (
          <Card key={status} title={title}>
            {listed.length === 0 && <p className="muted">Nobody.</p>}
            <ul className="rows wrapping">
              {listed.map((request) => (
                <RequestRow key={request.id} request={request} onApprove={() => approving.open(request)} />
              ))}
            </ul>
          </Card>
        );
      })}
      {approving.value && (
        <ApproveDialog request={approving.value} known={institutions} onClose={approving.close} />
      )}
    </div>
  );
});

function RequestRow({ request, onApprove }: { request: RecruiterRequest; onApprove: () => void }): ReactNode {
  const { id, name, email, institution, jobTitle, status, requestedAt } = request;
  const refusal = status === 'Pending' ? 'Decline' : 'Remove';
  return (
    <Row
      title={`${name}, ${institution}`}
      detail={`${jobTitle} · ${email ?? 'No confirmed email'} · Asked on ${formatDay(requestedAt)}`}
    >
      <div className="cluster tight end">
        {status === 'Pending' && (
          <Button size="sm" aria-label={`Approve ${name}`} onClick={onApprove}>
            Approve
          </Button>
        )}
        <ConfirmButton
          title={`${refusal} ${name}?`}
          label={`${refusal} ${name}`}
          action={refusal}
          look={{ size: 'sm' }}
          endpoint={recruitersApi.refuse}
          input={{ id }}
          onDone={() => refresh(recruitersApi.approvals)}
        >
          They will be told, and will see no students or counts.
        </ConfirmButton>
      </div>
    </Row>
  );
}

function ApproveDialog({
  request: { id, name, email, institution },
  known,
  onClose,
}: {
  request: RecruiterRequest;
  known: string[];
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    recruitersApi.approve,
    { id, institution },
    {
      onSuccess() {
        onClose();
        refresh(recruitersApi.approvals);
        toast(`${name} is approved`);
      },
    },
  );
  return (
    <FormDialog title={`Approve ${name}`} action="Approve recruiter" form={form} onClose={onClose}>
      <p>{`They will see every student who opts in to this institution. Check with it first that ${email ?? name} works there.`}</p>
      <InstitutionField known={known} {...form.field('institution')} />
    </FormDialog>
  );
}
