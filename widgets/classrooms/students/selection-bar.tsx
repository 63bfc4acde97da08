import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { counted } from '#shared/kit/text.ts';
import { failureMessage } from '../../runtime/api.ts';
import { useSingleMutation } from '../../runtime/queries.ts';
import { useAppDispatch } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { showDialog } from '../class-dialogs.tsx';
import { deleteStudent } from '../students-slice.ts';
import { type NamedStudent, useClassroom, useClassroomRefresh } from '../use-classroom.ts';
import { GroupDialog } from './groups.tsx';
import { MoveDialog } from './move-dialog.tsx';

interface SelectionBarProps {
  students: NamedStudent[];
  ticked: NamedStudent[];
  onDone: () => void;
}

export function SelectionBar({ students, ticked, onDone }: SelectionBarProps): ReactNode {
  const dialog = useOpened<{ name: 'group' | 'move' | 'remove'; chosen: NamedStudent[] }>();
  const { name, chosen = [] } = dialog.value ?? {};
  const who = chosen.length === 1 ? (chosen[0]?.name ?? '') : counted(chosen.length, 'student');
  const studentIds = chosen.map(({ id }) => id);
  const status = useRef<HTMLOutputElement>(null);
  function finish(): void {
    dialog.close();
    onDone();
    // The button that opened the dialog is now disabled, and cannot take the focus back.
    setTimeout(() => status.current?.focus());
  }
  const action = (label: string, act: () => void): ReactNode => (
    <Button variant="white" size="sm" disabled={ticked.length === 0} onClick={act}>
      {label}
    </Button>
  );
  return (
    <>
      <Bar className="cluster">
        <output ref={status} tabIndex={-1} className="small">
          {ticked.length === 0 ? 'Tick students, then:' : `${ticked.length} ticked`}
        </output>
        {action('Set them work', () =>
          showDialog({ name: 'set-work', studentIds: ticked.map(({ id }) => id) }),
        )}
        {action('Make a group', () => dialog.open({ name: 'group', chosen: ticked }))}
        {action('Move', () => dialog.open({ name: 'move', chosen: ticked }))}
        {action('Remove', () => dialog.open({ name: 'remove', chosen: ticked }))}
      </Bar>
      {name === 'group' && (
        <GroupDialog
          students={students}
          group={{ name: '', studentIds }}
          onSaved={finish}
          onClose={dialog.close}
        />
      )}
      {name === 'move' && (
        <MoveDialog who={who} studentIds={studentIds} onMoved={finish} onClose={dialog.close} />
      )}
      {name === 'remove' && (
        <RemoveDialog who={who} chosen={chosen} onRemoved={finish} onClose={dialog.close} />
      )}
    </>
  );
}

function RemoveDialog({
  who,
  chosen,
  onRemoved,
  onClose,
}: {
  who: string;
  chosen: NamedStudent[];
  onRemoved: () => void;
  onClose: () => void;
}): ReactNode {
  const dispatch = useAppDispatch();
  const { Id, classroomName } = useClassroom();
  const removing = useSingleMutation({
    async mutationFn() {
      for (const { id: studentId } of chosen) await dispatch(deleteStudent({ id: Id, studentId })).unwrap();
    },
    onSuccess: () => (
      onRemoved(),
      toast(chosen.length === 1 ? 'Student deleted' : `${who} removed from the class`)
    ),
    onSettled: useClassroomRefresh(),
  });
  const form = {
    errors: {},
    failure: removing.error && failureMessage(removing.error),
    isSending: removing.isPending,
    submit: () => removing.mutate(undefined),
  };
  return (
    <FormDialog
      title={`Remove ${who} from ${classroomName}?`}
      action="Remove from class"
      isDestructive
      form={form}
      onClose={onClose}
    >
      {chosen.length > 1 && <p>{chosen.map((student) => student.name).join(', ')}</p>}
      <p>
        Their account and all their work are kept, but you will no longer see it. To put someone in another
        class, use Move instead.
      </p>
    </FormDialog>
  );
}

const Bar = styled.div`
  position: sticky;
  top: 0;
  z-index: ${({ theme }) => theme.zIndex.sticky};
  gap: 8px;
  padding: 8px 12px;
  border-radius: var(--radius-control);
  background: var(--page);
`;
