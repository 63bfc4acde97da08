import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolStatsWidget } from '#shared/schools/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAppSelector } from '../store.ts';
import { DepartmentsTab } from './departments/departments-tab.tsx';
import { Fetched } from './fetched.tsx';
import { LicenceTab } from './licences/licence-tab.tsx';
import { OverviewTab } from './overview-tab.tsx';
import { schoolOverview } from './school-slices.ts';
import { TeachersTab } from './teachers/teachers-tab.tsx';

export const widget = defineWidget(schoolStatsWidget, AdminSchoolStats, ({ overview }) =>
  overview ? [schoolOverview.received(overview)] : [],
);

function AdminSchoolStats({ schoolId, tab, administered }: PropsOf<typeof schoolStatsWidget>): ReactNode {
  const school = useAppSelector((state) => state.school);
  if (tab === 'teachers') return <TeachersTab schoolId={schoolId} />;
  if (tab === 'licence') return administered && <LicenceTab schoolId={schoolId} {...administered} />;
  return (
    <div className="stack">
      <Fetched source={schoolOverview} state={school} schoolId={schoolId}>
        {(overview) =>
          tab === 'overview' && administered ? (
            <OverviewTab schoolId={schoolId} overview={overview} {...administered} />
          ) : (
            <DepartmentsTab schoolId={schoolId} overview={overview} isAdmin={administered !== undefined} />
          )
        }
      </Fetched>
    </div>
  );
}
