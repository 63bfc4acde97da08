import { counted } from '#shared/kit/text.ts';
import type { Email } from './email.tsx';

interface Digest {
  firstName: string;
  news: { title: string; detail: string }[];
  url: string;
  unsubscribeUrl: string;
}

export function digestEmail({ firstName, news, url, unsubscribeUrl }: Digest): Email {
  return {
    subject: `${counted(news.length, 'update')} from your classes`,
    paragraphs: [`Kia ora ${firstName},`, ...news.map(({ title, detail }) => `${title}. ${detail}`)],
    action: { label: 'Open my notifications', url },
    footnote: 'You asked for this digest. It comes at most once a day, and only when something is unread.',
    unsubscribeUrl,
  };
}
