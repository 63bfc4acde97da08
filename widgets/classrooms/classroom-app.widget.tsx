import type { ReactNode } from 'react';
import { accessInWords } from '#shared/classrooms/access-types.ts';
import { type ClassroomTab, classroomUrl } from '#shared/classrooms/urls.ts';
import { classroomAppWidget } from '#shared/classrooms/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { goWithinPage, useQueryValue, useReturnToTab } from '../runtime/use-address.ts';
import { useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Dropdown } from '../ui/dropdown.tsx';
import { Loading } from '../ui/loader.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { ClassDialogs, showDialog } from './class-dialogs.tsx';
import { classInfoReceived } from './classroom-slice.ts';
import { InsightsTab } from './insights/insights-tab.tsx';
import { JoinRequests } from './join-requests.tsx';
import { NoStudents } from './no-students.tsx';
import { requests } from './requests-slice.ts';
import { seats } from './seats-slice.ts';
import { students } from './students-slice.ts';
import { useClassroom, useClassroomRefresh } from './use-classroom.ts';

export const widget = defineWidget(classroomAppWidget, ClassroomApp, (props) => [
  classInfoReceived(props.classroom),
  seats.received(props.seats),
  requests.received(props.requests),
  ...(props.students ? [students.received(props.students)] : []),
]);

const loading = <Loading>Loading</Loading>;
const StudentsTab = onDemand(async () => (await import('./students/students-tab.tsx')).StudentsTab, loading);
const TasksTab = onDemand(async () => (await import('./tasks/tasks-tab.tsx')).TasksTab, loading);
const AssessmentsTab = onDemand(
  async () => (await import('../assessments/class-tab.tsx')).AssessmentsTab,
  loading,
);
const GamesTab = onDemand(async () => (await import('../games/games-tab.tsx')).GamesTab, loading);
const StandardsTab = onDemand(async () => (await import('./standards-tab.tsx')).StandardsTab, loading);
const SettingsTab = onDemand(async () => (await import('./settings/settings-tab.tsx')).SettingsTab, loading);

const tabs: { name: ClassroomTab; label: string }[] = [
  { name: 'insights', label: 'Insights' },
  { name: 'students', label: 'Students' },
  { name: 'tasks', label: 'Tasks' },
  { name: 'assessments', label: 'Assessments' },
  { name: 'games', label: 'Games' },
  { name: 'standards', label: 'Standards' },
  { name: 'settings', label: 'Settings' },
];

function ClassroomApp({ siteUrl, insights, tasks }: PropsOf<typeof classroomAppWidget>): ReactNode {
  const { Id, studentCount, accessRequestCount } = useClassroom();
  const reload = useClassroomRefresh();
  const [askedTab] = useQueryValue('tab');
  const tab = tabs.find(({ name }) => name === askedTab)?.name ?? 'insights';
  useReturnToTab(reload);

  function chooseTab(name: ClassroomTab): void {
    goWithinPage(classroomUrl(Id, name));
    reload();
  }

  return (
    <div className="stack">
      <Heading />
      <Tabs
        label="Class"
        tabs={tabs.map((each) => ({ ...each, url: classroomUrl(Id, each.name) }))}
        current={tab}
        onChoose={chooseTab}
      />
      <Standing />
      {accessRequestCount > 0 && tab !== 'settings' && (
        <Notice tone="warning">
          {`${counted(accessRequestCount, 'teacher is', 'teachers are')} asking for access.`}{' '}
          <a href={classroomUrl(Id, 'settings')}>Answer under Settings</a>
        </Notice>
      )}
      {tab === 'students' && <JoinRequests />}
      {tab === 'insights' && <JoinRequests isBrief={studentCount > 0} />}
      {tab === 'insights' && (studentCount === 0 ? <NoStudents /> : <InsightsTab firstData={insights} />)}
      {tab === 'students' && <StudentsTab />}
      {tab === 'tasks' && <TasksTab firstData={tasks} />}
      {tab === 'assessments' && <AssessmentsTab />}
      {tab === 'games' && <GamesTab />}
      {tab === 'standards' && <StandardsTab />}
      {tab === 'settings' && <SettingsTab />}
      <ClassDialogs siteUrl={siteUrl} />
    </div>
  );
}

function Heading(): ReactNode {
  const { classroomName, studentCount, joinCode, isJoinOpen, canEdit } = useClassroom();
  const { source, assignedSeats, totalSeats } = useAppSelector((state) => state.seats.data);
  const holder = source === 'licence' ? 'school' : 'plan';
  return (
    <div className="page-heading">
      <div>
        <h1>{classroomName}</h1>
        <p className="muted small">
          {counted(studentCount, 'student')} · join code <strong>{isJoinOpen ? joinCode : 'closed'}</strong>
          {totalSeats > 0 && ` · ${assignedSeats} of the ${holder}’s ${counted(totalSeats, 'seat')} taken`}
        </p>
      </div>
      {canEdit && (
        <div className="cluster">
          <Dropdown face="Add students" look={{ variant: 'white' }}>
            <button type="button" onClick={() => showDialog({ name: 'upload' })}>
              Upload a class list
            </button>
            <button type="button" onClick={() => showDialog({ name: 'add-student' })}>
              Add one student
            </button>
            <button type="button" onClick={() => showDialog({ name: 'join-code' })}>
              Share the join code
            </button>
          </Dropdown>
          <Button variant="white" onClick={() => showDialog({ name: 'live-game' })}>
            Live game
          </Button>
          <Button onClick={() => showDialog({ name: 'set-work' })}>Set work</Button>
        </div>
      )}
    </div>
  );
}

/** Says why the class cannot be changed, or for how long it can. */
function Standing(): ReactNode {
  const { isArchived, accessType, accessEndsAt } = useClassroom();
  if (isArchived)
    return (
      <Notice>
        This class is archived. It can be read but not changed, and its students no longer see its tasks as
        due.
      </Notice>
    );
  if (accessType !== 'viewer' && !accessEndsAt) return null;
  return <Notice>{`Your access: ${accessInWords({ accessType, endsAt: accessEndsAt })}.`}</Notice>;
}
