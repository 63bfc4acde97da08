import type { Email } from './email.tsx';

interface Invitation {
  firstName: string;
  schoolName: string;
  url: string;
}

export function teacherInvitationEmail({
  firstName,
  schoolName,
  url,
  isAdmin,
}: Invitation & { isAdmin: boolean }): Email {
  return {
    subject: isAdmin ? `Set up ${schoolName} on Fernpath` : `${schoolName} has invited you to Fernpath`,
    paragraphs: [
      firstName ? `Kia ora ${firstName},` : 'Kia ora,',
      `You are invited to join ${schoolName} on Fernpath, where students practise for NCEA, as ${isAdmin ? 'its admin' : 'a teacher'}.`,
      'Sign in, or register as a teacher, to answer. Accepting verifies you, with nothing more to send.',
    ],
    action: { label: 'See the invitation', url },
    footnote: `${isAdmin ? 'We were given your address as its admin' : `${schoolName} gave us your details to send this`}. Whoever has the link can accept it for 30 days, so do not forward it.`,
  };
}

export function studentInvitationEmail({
  firstName,
  schoolName,
  url,
  contactUrl,
  hasNewAccount,
}: Invitation & { contactUrl: string; hasNewAccount?: boolean }): Email {
  return {
    subject: `${schoolName} has invited you to Fernpath`,
    paragraphs: [
      `Kia ora ${firstName},`,
      `${schoolName} uses Fernpath, where you practise for NCEA.`,
      hasNewAccount
        ? 'An account is waiting for you. Choose a password to make it your own.'
        : 'Your school sees none of your work unless you accept.',
    ],
    action: { label: hasNewAccount ? 'Set up my account' : 'See the invitation', url },
    footnote:
      `${schoolName} gave us your name, your email address, any student ID and your year and classes, so that it can give you access and ` +
      `your teachers can follow your progress. To see or correct those details, ask your school, or write to us at ${contactUrl}`,
  };
}

export function licenceEmail(subject: string, detail: string, url: string): Email {
  return {
    subject,
    paragraphs: ['Kia ora,', detail],
    action: { label: 'See your licence', url },
    footnote: 'You get this because you are an admin of your school on Fernpath.',
  };
}
