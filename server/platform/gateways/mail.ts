import { second } from '#shared/kit/dates.ts';
import { absoluteUrl, settings } from '../settings.ts';

export interface MailGateway {
  deliver(message: {
    recipient: string;
    subject: string;
    text: string;
    html: string;
    unsubscribeUrl: string | null;
  }): Promise<void>;
  check(): Promise<void>;
}

export async function smtpGateway(url: string): Promise<MailGateway> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({ url, connectionTimeout: 10 * second, greetingTimeout: 10 * second });
  const from = settings().MAIL_FROM ?? `Fernpath <no-reply@${new URL(absoluteUrl('/')).hostname}>`;
  return {
    async deliver({ recipient, subject, text, html, unsubscribeUrl }) {
      // The header stops out-of-office replies.
      const headers = { 'Auto-Submitted': 'auto-generated' };
      const list = unsubscribeUrl ? { unsubscribe: unsubscribeUrl } : undefined;
      await transport.sendMail({
        from,
        to: { name: '', address: recipient },
        subject,
        text,
        html,
        headers,
        list,
      });
    },
    async check() {
      await transport.verify();
    },
  };
}
