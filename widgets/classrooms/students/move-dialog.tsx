import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { ClassFinder } from '../class-finder.tsx';
import { useClassroom, useClassroomRefresh } from '../use-classroom.ts';

interface MoveDialogProps {
  who: string;
  studentIds: number[];
  onMoved: () => void;
  onClose: () => void;
}

export function MoveDialog({ who, studentIds, onMoved, onClose }: MoveDialogProps): ReactNode {
  const { Id } = useClassroom();
  const reload = useClassroomRefresh();
  const own = (useCall(classroomsApi.dashboardInfo, {}).data?.classrooms ?? []).filter(
    (other) => other.Id !== Id && !other.isArchived,
  );
  const form = useForm(
    rosterApi.moveStudents,
    { id: Id, studentIds, toClassroomId: undefined as number | undefined, joinCode: '' },
    {
      onSuccess({ classroomName, isWaiting }) {
        onMoved();
        reload();
        toast(
          isWaiting
            ? `Asked ${classroomName} to take them. They stay here until it does.`
            : `Moved to ${classroomName}`,
        );
      },
    },
  );
  return (
    <FormDialog title={`Move ${who}`} action="Move" form={form} onClose={onClose}>
      <ClassFinder
        label="To"
        own={own}
        classroom={form.field('toClassroomId')}
        joinCode={form.field('joinCode')}
      />
      <p className="muted">
        Their answers and working grades go with them, and show in the standards that the new class studies.
        This class’s tasks do not, so print their report first if you need it. A colleague is asked before the
        move.
      </p>
    </FormDialog>
  );
}
