import { MailCheck, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { staffApi } from '#shared/staff/api.ts';
import { contactUsWidget } from '#shared/staff/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { useAction } from '../runtime/queries.ts';
import { recaptchaFields } from '../runtime/recaptcha.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { TextAreaField, TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { RecaptchaNote } from '../ui/recaptcha-note.tsx';
import { EmptyState } from '../ui/surfaces.tsx';
import { openChat } from './intercom.ts';

export const widget = defineWidget(contactUsWidget, ContactUs);

type Props = PropsOf<typeof contactUsWidget>;

function ContactUs({ email, subject, errorCode, area }: Props): ReactNode {
  const { intercomAppID } = pageConfiguration();
  return (
    <div className="stack" aria-live="polite">
      {intercomAppID && (
        <ChatButton
          appId={intercomAppID}
          message={errorCode ? `${subject} (error code ${errorCode})` : subject}
        />
      )}
      <MessageForm email={email} subject={subject} errorCode={errorCode} area={area} />
    </div>
  );
}

function ChatButton({ appId, message }: { appId: string; message: string }): ReactNode {
  const chat = useAction(() => openChat(appId, message));
  return (
    <Button size="lg" colour="eggplant" isBusy={chat.isPending} onClick={() => chat.mutate()}>
      <MessageCircle aria-hidden />
      Chat with us
    </Button>
  );
}

function MessageForm(given: Props): ReactNode {
  const form = useForm(
    staffApi.contact,
    { ...given, message: '' },
    { draft: `contact:${given.subject}:${given.errorCode}`, extraFields: () => recaptchaFields('contact') },
  );
  if (form.answer) {
    return (
      <EmptyState
        icon={MailCheck}
        title="Your message is sent"
        text={`Any reply will go to ${form.values.email}.`}
      >
        <LinkButton href="/">Go to the home page</LinkButton>
      </EmptyState>
    );
  }
  return (
    <Form state={form} className="card">
      <TextField label="Your email" type="email" autoComplete="email" {...form.field('email')} />
      <TextField label="Subject" {...form.field('subject')} />
      <TextAreaField
        label="Message"
        hint={given.errorCode && `The error code ${given.errorCode} goes with it.`}
        {...form.field('message')}
      />
      <Button type="submit" size="lg" isBusy={form.isSending}>
        Send message
      </Button>
      <RecaptchaNote />
    </Form>
  );
}
