import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type Insights, insightsApi } from '#shared/classrooms/insights-api.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { below } from '#shared/kit/theme.ts';
import { call } from '../../runtime/api.ts';
import { onDemand } from '../../runtime/on-demand.tsx';
import { useAction, useCall } from '../../runtime/queries.ts';
import { useDialogValue, useQueryValue } from '../../runtime/use-address.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Card, EmptyState } from '../../ui/surfaces.tsx';
import { standardActivated } from '../classroom-slice.ts';
import { useClassroom } from '../use-classroom.ts';
import { CheckIn, WorthReteaching } from './advice.tsx';
import { ExportMenu } from './export-menu.tsx';
import { GradeGrid, Legend } from './grade-grid.tsx';

const AnswersDialog = onDemand(async () => (await import('./answers-dialog.tsx')).AnswersDialog);
const OverTime = onDemand(async () => (await import('./over-time.tsx')).OverTime, <Loading>Loading</Loading>);

const views = [
  { value: 'skills', label: 'By skill' },
  { value: 'time', label: 'Over time' },
];

export function InsightsTab({ firstData }: { firstData: Insights | undefined }): ReactNode {
  const dispatch = useAppDispatch();
  const { Id, standardsInfo, canEdit } = useClassroom();
  const [askedNumber, setNumber] = useQueryValue('standard');
  const [view, setView] = useQueryValue('view');
  const activeId = useAppSelector((state) => state.classroom.activeStandards[Id]);
  const remembering = useAction((standardId: number) =>
    call(classStandardsApi.setActive, { id: Id, standardId }),
  );
  const shown = standardsInfo.filter(({ isInInsights }) => isInInsights);
  const active =
    shown.find(({ number }) => number === askedNumber) ?? shown.find(({ ID }) => ID === activeId) ?? shown[0];
  if (!active) return <NoStandards />;

  function choose(standardId: number): void {
    setNumber(shown.find(({ ID }) => ID === standardId)?.number ?? null);
    dispatch(standardActivated({ classroomId: Id, standardId }));
    if (canEdit) remembering.mutate(standardId);
  }

  return (
    <>
      <div className="spread">
        <div className="cluster">
          <Pills label="View" options={views} value={view ?? 'skills'} onChange={setView} />
          {shown.length > 1 && (
            <Pills
              label="Standard"
              options={shown.map(({ ID, label }) => ({ value: ID, label }))}
              value={active.ID}
              onChange={choose}
            />
          )}
        </div>
        <ExportMenu />
      </div>
      {view === 'time' ? (
        <OverTime standardId={active.ID} label={active.label} />
      ) : (
        <BySkill
          standardId={active.ID}
          label={active.label}
          firstData={firstData?.standardId === active.ID ? firstData : undefined}
        />
      )}
    </>
  );
}

function BySkill({
  standardId,
  label,
  firstData,
}: {
  standardId: number;
  label: string;
  firstData: Insights | undefined;
}): ReactNode {
  const query = useCall(insightsApi.insights, { id: useClassroom().Id, standardId }, firstData);
  const answers = useDialogValue('answers');
  const open = (studentId: number, skillId: number): void => answers.open(`${studentId}-${skillId}`);
  const [studentId = 0, skillId = 0] = answers.value?.split('-').map(Number) ?? [];
  return (
    <Loaded query={query} what="the insights">
      {(insights) => (
        <Layout className="with-aside">
          <Card title={label} action={<Legend levelNames={insights.levelNames} />}>
            <GradeGrid insights={insights} onOpen={open} />
            <p className="muted small">
              Working grades are estimates from practice, not results. Choose a cell for that student’s
              answers, or a name for their report.
            </p>
          </Card>
          <div className="stack">
            <WorthReteaching insights={insights} />
            <CheckIn insights={insights} onOpen={open} />
          </div>
          {answers.value && (
            <AnswersDialog
              insights={insights}
              studentId={studentId}
              skillId={skillId}
              onClose={answers.close}
            />
          )}
        </Layout>
      )}
    </Loaded>
  );
}

function NoStandards(): ReactNode {
  const { Id, standardsInfo } = useClassroom();
  return (
    <EmptyState
      icon={BookOpen}
      title={standardsInfo.length === 0 ? 'Choose this class’s standards' : 'No standard to show'}
      text="Insights cover the class’s standards that have lessons, unless you leave them out."
    >
      <LinkButton href={classroomUrl(Id, 'standards')}>Choose standards</LinkButton>
    </EmptyState>
  );
}

const Layout = styled.div`
  --aside: 320px;

  ${below('md')} {
    & > div.stack {
      order: -1;
    }
  }
`;
