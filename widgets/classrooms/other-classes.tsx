import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { DashboardInfo } from '#shared/classrooms/schemas.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { call } from '../runtime/api.ts';
import { useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { ClassFinder } from './class-finder.tsx';

export function PastClasses({
  classrooms,
  removed,
  onRestored,
}: Omit<DashboardInfo, 'haveSeenMCAT'> & { onRestored: () => void }): ReactNode {
  const archived = classrooms.filter(({ isArchived }) => isArchived);
  const restoring = useAction(
    (id: number) => call(classroomsApi.restore, { id }),
    () => (onRestored(), toast('Class restored')),
  );
  if (archived.length + removed.length === 0) return null;
  return (
    <Card title="Past classes">
      <ul className="rows">
        {archived.map(({ Id, classroomName, studentCount }) => (
          <Row
            key={Id}
            title={classroomName}
            url={classroomUrl(Id)}
            detail={counted(studentCount, 'student')}
          >
            <Badge>Archived</Badge>
          </Row>
        ))}
        {removed.map(({ Id, classroomName, restorableUntil }) => (
          <Row
            key={Id}
            title={classroomName}
            detail={`Removed. It can be restored until ${formatDay(restorableUntil)}.`}
          >
            <Button
              variant="white"
              size="sm"
              aria-label={`Restore ${classroomName}`}
              isBusy={restoring.isPending}
              onClick={() => restoring.mutate(Id)}
            >
              Restore
            </Button>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

export function AskForAccess(): ReactNode {
  const asking = useOpened();
  return (
    <div>
      <Button variant="link" onClick={() => asking.open(true)}>
        Ask for access to a colleague’s class
      </Button>
      {asking.value && <AskDialog onClose={asking.close} />}
    </div>
  );
}

function AskDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm(
    teachersApi.askForAccess,
    { classroomId: undefined as number | undefined, joinCode: '' },
    { onSuccess: ({ classroomName }) => (onClose(), toast(`Request sent to the owner of ${classroomName}`)) },
  );
  return (
    <FormDialog title="Ask for access" action="Send request" form={form} onClose={onClose}>
      <ClassFinder label="Class" classroom={form.field('classroomId')} joinCode={form.field('joinCode')} />
      <p className="muted">Its owner sees your name and email. You get a notification when they answer.</p>
    </FormDialog>
  );
}
