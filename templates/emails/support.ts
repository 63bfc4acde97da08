import type { Email } from './email.tsx';

/** It leaves out their message, since anyone can send one in another's name and would get it mailed by us. */
export function supportReplyEmail({ reply, url }: { reply: string; url: string }): Email {
  return {
    subject: 'A reply from Fernpath',
    paragraphs: reply.split(/\s*\n\s*/),
    action: { label: 'Write to us again', url },
    footnote: 'This answers a message that was sent to us with your address.',
  };
}
