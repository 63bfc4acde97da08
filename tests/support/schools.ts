import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { day, toLocalTime } from '#shared/kit/dates.ts';

export const dayIn = (days, from = Date.now()) => toLocalTime(new Date(from + days * day)).slice(0, 10);
export const newDomain = () => `${randomUUID().slice(0, 8)}.school.example`;

export async function zipOf(files, name = 'oneroster.zip') {
  const zip = new yazl.ZipFile();
  for (const [path, rows] of Object.entries<string[]>(files))
    zip.addBuffer(Buffer.from(rows.join('\r\n')), path);
  zip.end();
  return new File([new Uint8Array(await buffer(zip.outputStream))], name);
}

/** A user is "id,role,given name,family name,email,grade", and a class lists its users' ids. */
export function oneRoster(users, classes = {}, more = {}) {
  return zipOf({
    'manifest.csv': ['propertyName,value', 'oneroster.version,1.1', 'file.users,bulk'],
    'orgs.csv': ['sourcedId,name,type', 'school,Test College,school'],
    'users.csv': [
      'orgSourcedIds,sourcedId,role,givenName,familyName,email,grades',
      ...users.map((user) => `school,${user}`),
    ],
    'classes.csv': [
      'sourcedId,title,schoolSourcedId',
      ...Object.keys(classes).map((title) => `${title},${title},school`),
    ],
    'enrollments.csv': [
      'classSourcedId,userSourcedId',
      ...Object.entries<string[]>(classes).flatMap(([title, ids]) => ids.map((id) => `${title},${id}`)),
    ],
    ...more,
  });
}
