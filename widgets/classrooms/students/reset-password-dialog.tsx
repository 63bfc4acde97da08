import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Student } from '#shared/classrooms/schemas.ts';
import { slipsUrl } from '#shared/classrooms/urls.ts';
import { fullName } from '#shared/members/names.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { useClassroom, useClassroomRefresh } from '../use-classroom.ts';

export function ResetPasswordDialog({
  student,
  onClose,
}: {
  student: Student;
  onClose: () => void;
}): ReactNode {
  const { Id } = useClassroom();
  const form = useForm(
    classroomsApi.resetStudentPassword,
    { id: Id, studentId: student.id },
    { onSuccess: useClassroomRefresh() },
  );
  const isOwn = student.account === 'own';
  const slip = form.answer?.slip;
  return (
    <Dialog title={`${isOwn ? 'Reset password' : 'New slip'} for ${fullName(student)}`} onClose={onClose}>
      <Form state={form}>
        <p>
          {isOwn
            ? `This account is ${student.firstName}’s own, so we email them a link to choose a new password.`
            : `${student.firstName} is signed out, and their password and any earlier slip stop working. Their work is kept.`}
        </p>
        {form.answer && (
          <output>
            <Notice tone="success">
              {slip ? (
                <>
                  Username <strong>{slip.username}</strong>, code <strong>{slip.code}</strong>
                </>
              ) : (
                'The link is on its way.'
              )}
            </Notice>
          </output>
        )}
        <DialogActions>
          <Button variant="white" onClick={onClose}>
            {form.answer ? 'Done' : 'Cancel'}
          </Button>
          {slip && <LinkButton href={slipsUrl(Id, student.id)}>Print the slip</LinkButton>}
          {!form.answer && (
            <Button type="submit" isBusy={form.isSending}>
              {isOwn ? 'Email the link' : 'Issue a new slip'}
            </Button>
          )}
        </DialogActions>
      </Form>
    </Dialog>
  );
}
