import type { ReactNode } from 'react';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { reportUrl } from '#shared/classrooms/urls.ts';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { Dropdown } from '../../ui/dropdown.tsx';
import { useClassroom } from '../use-classroom.ts';

const exports = [
  { label: 'Working grades (Excel)', table: 'grades', format: 'xlsx' },
  { label: 'Working grades (CSV)', table: 'grades', format: 'csv' },
  { label: 'Task results (Excel)', table: 'tasks', format: 'xlsx' },
  { label: 'Task results (CSV)', table: 'tasks', format: 'csv' },
] as const;

export function ExportMenu(): ReactNode {
  const { Id } = useClassroom();
  const saving = useAction(({ table, format }: (typeof exports)[number]) =>
    download(insightsApi.export, { id: Id, table, format }),
  );
  return (
    <Dropdown face="Print or export" look={{ variant: 'white', size: 'sm', isBusy: saving.isPending }}>
      <a href={reportUrl(Id)}>A report for each student</a>
      {exports.map((each) => (
        <button key={each.label} type="button" onClick={() => saving.mutate(each)}>
          {each.label}
        </button>
      ))}
    </Dropdown>
  );
}
