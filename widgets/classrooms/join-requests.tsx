import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { RequestedStudent, Student } from '#shared/classrooms/schemas.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName, hasSameName } from '#shared/members/names.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Card, Notice, Row } from '../ui/surfaces.tsx';
import { acceptRequest, declineRequest } from './requests-slice.ts';
import { useClassroom, useStudents } from './use-classroom.ts';

/** In brief it is one line, so that it does not push a tab's own content down the page. */
export function JoinRequests({ isBrief }: { isBrief?: boolean }): ReactNode {
  const { Id } = useClassroom();
  const count = useAppSelector((state) => state.requests.data.length);
  if (count === 0) return null;
  if (!isBrief) return <Requests />;
  return (
    <Notice tone="warning">
      {`${counted(count, 'student is', 'students are')} asking to join.`}{' '}
      <a href={classroomUrl(Id, 'students')}>See who</a>
    </Notice>
  );
}

function Requests(): ReactNode {
  const dispatch = useAppDispatch();
  const { Id: id, canEdit } = useClassroom();
  const { data: waiting, accepting } = useAppSelector((state) => state.requests);
  const present = useStudents();
  const accept = (studentId: number): void => void dispatch(acceptRequest({ id, studentId }));

  const acceptAll = canEdit && waiting.length > 1 && (
    <Button
      variant="white"
      size="sm"
      isBusy={accepting.length > 0}
      onClick={() => waiting.forEach((student) => accept(student.id))}
    >
      {`Accept all ${waiting.length}`}
    </Button>
  );
  return (
    <Card title="Asking to join" action={acceptAll}>
      <ul className="rows">
        {waiting.map((student) => (
          <Row
            key={student.id}
            title={fullName(student)}
            detail={
              student.movingFrom
                ? `Their teacher asks to move them from ${student.movingFrom}.`
                : namesakeNote(student, present, waiting)
            }
          >
            {canEdit && (
              <Answers>
                <Button
                  variant="white"
                  size="sm"
                  aria-label={`Decline ${fullName(student)}`}
                  onClick={() => void dispatch(declineRequest({ id, studentId: student.id }))}
                >
                  Decline
                </Button>
                <Button
                  size="sm"
                  aria-label={`Accept ${fullName(student)}`}
                  isBusy={accepting.includes(student.id)}
                  onClick={() => accept(student.id)}
                >
                  Accept
                </Button>
              </Answers>
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function namesakeNote(
  student: RequestedStudent,
  present: Student[],
  waiting: RequestedStudent[],
): string | null {
  const isNamesake = (other: RequestedStudent | Student): boolean =>
    other.id !== student.id && hasSameName(student, other);
  if (present.some(isNamesake)) return 'Someone with this name is already in the class.';
  return waiting.some(isNamesake) ? 'Another request has this name.' : null;
}

const Answers = styled.div`
  display: flex;
  gap: 8px;
`;
