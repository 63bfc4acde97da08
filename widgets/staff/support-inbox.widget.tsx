import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { areaLabels } from '#shared/kit/areas.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { staffApi, type SupportMessage } from '#shared/staff/api.ts';
import { staffMemberUrl } from '#shared/staff/urls.ts';
import { supportInboxWidget } from '#shared/staff/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useQueryValue } from '../runtime/use-address.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextAreaField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Pills } from '../ui/pills.tsx';
import { Card, EmptyState, Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(supportInboxWidget, SupportInbox);

function SupportInbox({ messages: firstData }: { messages: SupportMessage[] }): ReactNode {
  const { data: messages = [] } = useCall(staffApi.messages, {}, firstData);
  const [asked, show] = useQueryValue('show');
  const shown = messages.filter(({ isClosed }) => isClosed === (asked === 'closed'));
  const options = [
    { value: 'open', label: `To answer (${messages.filter(({ isClosed }) => !isClosed).length})` },
    { value: 'closed', label: 'Closed' },
  ];
  return (
    <div className="stack">
      <Pills label="Show" options={options} value={asked ?? 'open'} onChange={show} />
      {shown.length === 0 && (
        <EmptyState
          icon={Inbox}
          title="No messages"
          text="What people send through the contact form appears here."
        />
      )}
      {shown.map((message) => (
        <Message key={message.id} {...message} />
      ))}
    </div>
  );
}

function Message({
  id,
  memberId,
  email,
  subject,
  message,
  errorCode,
  area,
  createdAt,
  isClosed,
  reply,
}: SupportMessage): ReactNode {
  return (
    <Card title={subject} action={memberId && <a href={staffMemberUrl(memberId)}>Their account</a>}>
      <p className="muted small">
        {[
          email,
          formatDayAndTime(createdAt),
          area && `sent from ${areaLabels[area]}`,
          errorCode && `error code ${errorCode}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p className="plain-text">{message}</p>
      {reply && (
        <Notice>
          <strong>Our reply</strong>
          <p className="plain-text">{reply}</p>
        </Notice>
      )}
      {!isClosed && <Reply id={id} />}
    </Card>
  );
}

function Reply({ id }: { id: number }): ReactNode {
  const closed = (words: string): void => (toast(words), refresh(staffApi.messages));
  const form = useForm(
    staffApi.answer,
    { id, reply: '' },
    { draft: `reply:${id}`, onSuccess: () => closed('Reply sent') },
  );
  const closing = useAction(
    () => call(staffApi.answer, { id }),
    () => closed('Closed without a reply'),
  );
  return (
    <Form state={form}>
      <TextAreaField label="Reply" rows={3} {...form.field('reply')} />
      <div className="cluster">
        <Button type="submit" isBusy={form.isSending}>
          Send reply
        </Button>
        <Button variant="white" isBusy={closing.isPending} onClick={() => closing.mutate()}>
          Close without a reply
        </Button>
      </div>
    </Form>
  );
}
