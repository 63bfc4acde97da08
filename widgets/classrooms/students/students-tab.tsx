import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { pricingUrl } from '#shared/billing/urls.ts';
import { counted } from '#shared/kit/text.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Retry } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { NoStudents } from '../no-students.tsx';
import { seats } from '../seats-slice.ts';
import { students as studentList } from '../students-slice.ts';
import { useClassroom, useClassroomRefresh, useStudents } from '../use-classroom.ts';
import { ChooseSeatsButton } from './choose-seats.tsx';
import { Groups } from './groups.tsx';
import { Invitations } from './invitations.tsx';
import { StudentList } from './student-list.tsx';

export function StudentsTab(): ReactNode {
  const dispatch = useAppDispatch();
  const { Id } = useClassroom();
  const students = useStudents();
  const { error, timestamp } = useAppSelector((state) => state.students);
  return (
    <>
      {error && <Retry message={error} onRetry={() => dispatch(studentList.fetch(Id))} />}
      {timestamp === null && !error && <Loading>Loading the students</Loading>}
      {timestamp !== null && students.length === 0 && <NoStudents />}
      {students.length > 0 && (
        <Layout className="with-aside">
          <StudentList students={students} />
          <div className="stack">
            <Seats freeCount={students.filter(({ invoiceStatus }) => invoiceStatus === 'free').length} />
            <Groups students={students} />
          </div>
        </Layout>
      )}
      <Invitations />
    </>
  );
}

function Seats({ freeCount }: { freeCount: number }): ReactNode {
  const dispatch = useAppDispatch();
  const { Id, accessType } = useClassroom();
  const refresh = useClassroomRefresh();
  const { data, error } = useAppSelector((state) => state.seats);
  const { source, totalSeats, assignedSeats, availableSeats } = data;
  if (source === 'not-needed') return null;
  return (
    <Card title="Seats">
      {error && <Retry message={error} onRetry={() => dispatch(seats.fetch(Id))} />}
      {source === 'none' ? (
        <p className="muted small">This class’s owner has no seats.</p>
      ) : (
        <>
          <progress value={assignedSeats} max={totalSeats} aria-label="Seats taken" />
          <p className="muted small">{`${assignedSeats} of ${totalSeats} taken and ${availableSeats} left, on ${source === 'plan' ? 'the owner’s plan' : 'the school’s licence'}.`}</p>
        </>
      )}
      {freeCount > 0 && (
        <p className="small">{`${counted(freeCount, 'student has', 'students have')} only the daily free time, which tasks also use.`}</p>
      )}
      {freeCount > 0 && accessType === 'owner' && source === 'plan' && (
        <ChooseSeatsButton onChosen={refresh} />
      )}
      {freeCount > 0 && accessType === 'owner' && source !== 'licence' && (
        <a href={pricingUrl()}>{source === 'none' ? 'Get seats' : 'Get more seats'}</a>
      )}
    </Card>
  );
}

const Layout = styled.div`
  --aside: 280px;
`;
