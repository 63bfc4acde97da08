import type { SchoolsForStaff } from '#shared/schools/licences-api.ts';
import { staffSchoolsUrl, staffTeachersUrl } from '#shared/schools/urls.ts';
import type { WaitingTeacher } from '#shared/schools/verification-api.ts';
import { staffSchoolsWidget, teacherVerifyWidget } from '#shared/schools/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from '../staff/staff-frame.tsx';

export function staffTeachersPage(queue: WaitingTeacher[]): PageContent {
  return staffFrame(staffTeachersUrl, <Widget of={teacherVerifyWidget} props={{ queue }} />);
}

export function staffSchoolsPage(first: SchoolsForStaff): PageContent {
  return staffFrame(staffSchoolsUrl, <Widget of={staffSchoolsWidget} props={{ first }} />);
}
