import type { ReactNode } from 'react';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { percentage } from '#shared/kit/text.ts';
import { type ClassSummary, schoolsApi, weeksInOverview } from '#shared/schools/api.ts';
import { download } from '../runtime/download.ts';
import { useAction } from '../runtime/queries.ts';
import { Dropdown } from '../ui/dropdown.tsx';
import { LabelledCell, Table } from '../ui/table.tsx';

interface UseRow extends Pick<ClassSummary, 'id' | 'students' | 'active' | 'secured'> {
  title: ReactNode;
  teacherName: string | null;
  action?: ReactNode;
}

interface UseTableProps {
  label: string;
  headings: [title: string, teacher: string, action?: string];
  rows: UseRow[];
}

export function UseTable({ label, headings: [title, teacher, action], rows }: UseTableProps): ReactNode {
  return (
    <Table label={label} stacks>
      <thead>
        <tr>
          {[title, teacher, 'Students', 'Active', 'Skills made secure', action].map(
            (heading) => heading && <th key={heading}>{heading}</th>,
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">{row.title}</th>
            <LabelledCell label={teacher}>{row.teacherName}</LabelledCell>
            <td data-label="Students">{row.students}</td>
            <td data-label="Active">{`${row.active} (${percentage(row.active, row.students)}%)`}</td>
            <td data-label="Skills made secure">{row.secured}</td>
            {action && <LabelledCell label={action}>{row.action}</LabelledCell>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function ClassUse({
  classes,
  placer,
}: {
  classes: ClassSummary[];
  placer?: (classroom: ClassSummary) => ReactNode;
}): ReactNode {
  if (classes.length === 0)
    return <p className="muted">No classes yet. A class goes to its owner’s department.</p>;
  const rows = classes.map((classroom) => ({
    ...classroom,
    title: classroom.canOpen ? <a href={classroomUrl(classroom.id)}>{classroom.name}</a> : classroom.name,
    action: placer?.(classroom),
  }));
  return (
    <>
      <UseTable label="Use by class" headings={['Class', 'Teacher', placer && 'Department']} rows={rows} />
      <p className="muted small">{`Over the last ${weeksInOverview} weeks, in each class’s own standards.`}</p>
    </>
  );
}

export function ExportMenu({ schoolId }: { schoolId: number }): ReactNode {
  const saving = useAction((format: SpreadsheetFormat) =>
    download(schoolsApi.export, { id: schoolId, format }),
  );
  return (
    <Dropdown face="Export" look={{ variant: 'white', size: 'sm', isBusy: saving.isPending }}>
      <button type="button" onClick={() => saving.mutate('xlsx')}>
        Excel
      </button>
      <button type="button" onClick={() => saving.mutate('csv')}>
        CSV
      </button>
    </Dropdown>
  );
}
