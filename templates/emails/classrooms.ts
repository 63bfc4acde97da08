import { accessInWords } from '#shared/classrooms/access-types.ts';
import type { AccessType } from '#shared/classrooms/schemas.ts';
import type { Email } from './email.tsx';

interface Invitation {
  firstName: string;
  teacherName: string;
  classroomName: string;
  url: string;
  contactUrl: string;
  hasNewAccount?: boolean;
}

export function invitationEmail({
  firstName,
  teacherName,
  classroomName,
  url,
  contactUrl,
  hasNewAccount,
}: Invitation): Email {
  return {
    subject: `${teacherName} has invited you to ${classroomName}`,
    paragraphs: [
      `Kia ora ${firstName},`,
      `${teacherName} has invited you to the class ${classroomName} on Fernpath, where you practise for NCEA.`,
      hasNewAccount
        ? 'An account is waiting for you. Choose a password to make it your own.'
        : 'The teacher sees none of your work unless you accept.',
    ],
    action: { label: hasNewAccount ? 'Set up my account' : 'See the invitation', url },
    footnote:
      `${teacherName} gave us your name, your email address and any student ID, so that they can run this class and ` +
      `follow your progress in its standards. To see or correct those details, ask them, or write to us at ${contactUrl}`,
  };
}

type CoTeaching = Pick<Invitation, 'teacherName' | 'classroomName' | 'url'> & {
  accessType: AccessType;
  endsAt: Date | null;
};

export function coTeacherEmail({ teacherName, classroomName, url, accessType, endsAt }: CoTeaching): Email {
  return {
    subject: `${teacherName} has invited you to teach ${classroomName}`,
    paragraphs: [
      'Kia ora,',
      `${teacherName} has invited you to the class ${classroomName} on Fernpath, where students practise for NCEA.`,
      `Your access: ${accessInWords({ accessType, endsAt })}. Sign in, or register as a teacher, to answer.`,
    ],
    action: { label: 'See the invitation', url },
    footnote: `${teacherName} gave us your email address to send this. Whoever has the link can accept it for 30 days, so do not forward it.`,
  };
}
