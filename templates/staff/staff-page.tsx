import type { ReactNode } from 'react';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { type Banner, bannerFormWidget } from '#shared/staff/banner.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from './staff-frame.tsx';

interface SupportMessage {
  id: number;
  email: string;
  subject: string;
  message: string;
  errorCode: string | null;
  createdAt: Date;
}

export function staffPage({
  messages,
  banner,
}: {
  messages: SupportMessage[];
  banner?: Banner;
}): PageContent {
  const body = (
    <div className="with-aside">
      <div className="stack">
        {messages.length > 0 && (
          <p className="muted">The latest 100 messages from the contact form, newest first.</p>
        )}
        {messages.map((message) => (
          <Message key={message.id} {...message} />
        ))}
        {messages.length === 0 && (
          <div className="card empty-state">
            <h2>No messages</h2>
            <p>What people send through the contact form appears here.</p>
          </div>
        )}
      </div>
      <Widget of={bannerFormWidget} props={{ banner }} />
    </div>
  );
  return staffFrame('/staff', body);
}

function Message({ email, subject, message, errorCode, createdAt }: SupportMessage): ReactNode {
  return (
    <article className="card stack">
      <div className="spread">
        <div>
          <h2>{subject}</h2>
          <p className="muted small">{`${email} · ${formatDayAndTime(createdAt)}${errorCode ? ` · error code ${errorCode}` : ''}`}</p>
        </div>
        <a
          className="button"
          data-variant="white"
          data-size="sm"
          href={`mailto:${encodeURIComponent(email)}?subject=${encodeURIComponent(`Re: ${subject}`)}`}
        >
          Reply by email
        </a>
      </div>
      <p className="plain-text">{message}</p>
    </article>
  );
}
