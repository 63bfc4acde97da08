import type { Email } from './email.tsx';

/** `change` is a sentence without its full stop, like "Your password was changed". */
export function accountNoticeEmail(firstName: string, change: string, resetUrl: string): Email {
  return {
    subject: `Fernpath: ${change}`,
    paragraphs: [
      `Kia ora ${firstName},`,
      `${change}. If that was you, there is nothing to do.`,
      'If it was not, reset your password, which signs everyone else out. Then check your account’s addresses and ways to sign in.',
    ],
    action: { label: 'Reset my password', url: resetUrl },
    footnote: 'If you cannot get back in, use Contact us at the foot of any page.',
  };
}
