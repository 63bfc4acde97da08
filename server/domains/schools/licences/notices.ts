import { notify } from '#server/domains/notifications/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { licenceEmail } from '#templates/emails/schools.ts';
import { adminsOf } from '../teachers/records.ts';

export async function tellAdmins(schoolId: number, title: string, detail: string): Promise<void> {
  const [admins, url] = [await adminsOf(schoolId), schoolUrl('licence')];
  await notify(
    admins.map(({ memberId }) => memberId),
    { topic: 'licence', title, detail, url },
  );
  await sendMail(
    ...admins.flatMap(({ email }) =>
      email ? { to: email, ...licenceEmail(title, detail, absoluteUrl(url)) } : [],
    ),
  );
}
