import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DashboardInfo } from '#shared/classrooms/schemas.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { teacherClassroomsWidget } from '#shared/classrooms/widgets.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { practiceTestsUrl } from '#shared/learning/urls.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { modalShown } from '../account/modals-slice.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { useReturnToTab } from '../runtime/use-address.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Retry } from '../ui/loaded.tsx';
import { Badge, EmptyState, Notice } from '../ui/surfaces.tsx';
import { dashboardInfo } from './classroom-slice.ts';
import { AskForAccess, PastClasses } from './other-classes.tsx';

export const widget = defineWidget(teacherClassroomsWidget, TeacherClassrooms, (props) => [
  dashboardInfo.received(props.dashboardInfo),
]);

function TeacherClassrooms(): ReactNode {
  const dispatch = useAppDispatch();
  const { data, error } = useAppSelector((state) => state.classroom);
  const reload = (): void => void dispatch(dashboardInfo.fetch());
  const create = (): void => void dispatch(modalShown('createClass'));
  useReturnToTab(reload);

  const running = data.classrooms.filter(({ isArchived }) => !isArchived);
  return (
    <div className="stack">
      {error && <Retry message={error} onRetry={reload} />}
      {running.length === 0 ? (
        <EmptyState
          icon={Users}
          title={data.classrooms.length === 0 ? 'Set up your first class' : 'Set up this year’s classes'}
          text="Name it, choose its standards, then upload your class list or share a join code."
        >
          <Button size="lg" onClick={create}>
            Create a class
          </Button>
        </EmptyState>
      ) : (
        <div className="columns">
          {running.map((classroom) => (
            <ClassCard key={classroom.Id} {...classroom} />
          ))}
          <AddTile type="button" onClick={create}>
            <Plus aria-hidden />
            Create a class
          </AddTile>
        </div>
      )}
      <AskForAccess />
      {running.length > 0 && !data.haveSeenMCAT && <PracticeExamTip onDismissed={reload} />}
      <PastClasses {...data} onRestored={reload} />
    </div>
  );
}

function PracticeExamTip({ onDismissed }: { onDismissed: () => void }): ReactNode {
  const dismissing = useAction(() => call(profileApi.setFlag, { flag: 'haveSeenMCAT' }), onDismissed);
  return (
    <Notice>
      <div className="spread">
        <p>
          Before exams, students can sit a timed <a href={practiceTestsUrl}>practice test</a> in any standard.
          Their answers count in your insights.
        </p>
        <Button variant="white" size="sm" isBusy={dismissing.isPending} onClick={() => dismissing.mutate()}>
          Got it
        </Button>
      </div>
    </Notice>
  );
}

function ClassCard(classroom: DashboardInfo['classrooms'][number]): ReactNode {
  const {
    Id,
    classroomName,
    subjectAreaName,
    standardsInfo,
    joinCode,
    studentCount,
    requestCount,
    accessRequestCount,
    notStartedCount,
    markingCount,
    isJoinOpen,
    nextTask,
    accessType,
  } = classroom;
  const waiting =
    accessType === 'viewer'
      ? []
      : ([
          { count: requestCount, tab: 'students', words: `${counted(requestCount, 'request')} to join` },
          {
            count: accessRequestCount,
            tab: 'settings',
            words: `${counted(accessRequestCount, 'teacher')} asking for access`,
          },
          {
            count: markingCount,
            tab: 'assessments',
            words: `${counted(markingCount, 'script')} to mark or release`,
          },
        ] as const);
  return (
    <Tile className="card stack">
      <div>
        <h2>
          <a href={classroomUrl(Id)}>{classroomName}</a>
        </h2>
        <p className="muted small">
          {[subjectAreaName, ...standardsInfo.map(({ label }) => label)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <p>
        {counted(studentCount, 'student')} · join code <strong>{isJoinOpen ? joinCode : 'closed'}</strong>
      </p>
      {nextTask && (
        <p className="small">
          <strong>{nextTask.title}</strong>
          <br />
          {`${nextTask.done} of ${nextTask.assigned} done · due ${formatDeadline(nextTask.dueAt)}`}
        </p>
      )}
      <div className="cluster">
        {waiting.map(
          ({ count, tab, words }) =>
            count > 0 && (
              <Shortcut key={tab} href={classroomUrl(Id, tab)}>
                <Badge tone="warning">{words}</Badge>
              </Shortcut>
            ),
        )}
        {notStartedCount > 0 && (
          <Badge>{`${counted(notStartedCount, 'student has', 'students have')} not started`}</Badge>
        )}
        {studentCount === 0 && <Badge tone="info">Add students</Badge>}
        {standardsInfo.length === 0 && <Badge tone="info">Add standards</Badge>}
      </div>
    </Tile>
  );
}

const Tile = styled.article`
  position: relative;

  &:hover {
    border-color: var(--purple);
  }

  h2 a {
    color: inherit;
    font-weight: inherit;
    text-decoration: none;

    &::after {
      position: absolute;
      inset: 0;
      content: '';
    }
  }
`;

/** It sits above the link that covers the whole card. */
const Shortcut = styled.a`
  position: relative;
  display: flex;
  text-decoration: none;
`;

const AddTile = styled.button`
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: center;
  min-height: 96px;
  border: 1px dashed var(--control);
  border-radius: var(--radius-card);
  background: none;
  color: var(--purple);
  font-weight: 600;
  cursor: pointer;

  &:hover {
    background: var(--purple-tint);
  }
`;
