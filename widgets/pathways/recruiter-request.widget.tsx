import { useState } from 'react';
import { smallestGroup, youngestSharer } from '#shared/pathways/privacy.ts';
import { recruitersApi } from '#shared/pathways/recruiters-api.ts';
import { recruiterRequestWidget } from '#shared/pathways/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(recruiterRequestWidget, function RecruiterRequest({ request: first }) {
  const [request, setRequest] = useState(first);
  const form = useForm(
    recruitersApi.request,
    { institution: first?.institution ?? '', jobTitle: first?.jobTitle ?? '' },
    {
      onSuccess(sent) {
        setRequest(sent);
        toast('Request sent');
      },
    },
  );
  const isWaiting = request?.status === 'Pending';
  return (
    <div className="with-aside">
      <Card title="Ask for approval">
        {isWaiting && (
          <Notice>{`Our staff are checking your request for ${request.institution}. You will get a notification.`}</Notice>
        )}
        {request && !isWaiting && (
          <Notice tone="warning">{`${request.status === 'Declined' ? 'Your request was declined' : 'Your approval has ended'}. You can ask again.`}</Notice>
        )}
        <Form state={form}>
          <TextField label="Institution" autoComplete="organization" {...form.field('institution')} />
          <TextField label="Job title" autoComplete="organization-title" {...form.field('jobTitle')} />
          <div>
            <Button type="submit" isBusy={form.isSending}>
              {isWaiting ? 'Update my request' : 'Ask for approval'}
            </Button>
          </div>
        </Form>
      </Card>
      <Card title="Once you are approved">
        <p>You can publish scholarships and entry scores.</p>
        <p>{`You see counts of what students want to study, in groups of ${smallestGroup} or more.`}</p>
        <p>{`You see only those students, aged ${youngestSharer} or over, who opt in to your institution. They see each time that you look.`}</p>
      </Card>
    </div>
  );
});
