import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { counted } from '#shared/kit/text.ts';
import { fieldLabels, sharedField } from '#shared/pathways/privacy.ts';
import { recruitersApi, type StudentFilter, type StudentList } from '#shared/pathways/recruiters-api.ts';
import { region, studyArea } from '#shared/pathways/study-areas.ts';
import { recruiterStudentsWidget } from '#shared/pathways/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { download } from '../runtime/download.ts';
import { useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { FieldRow, TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card, EmptyState } from '../ui/surfaces.tsx';
import { LabelledCell, Table } from '../ui/table.tsx';
import { OptionalChoice } from './fields.tsx';

const everyone: Required<StudentFilter> = { search: '', year: null, region: null, studyArea: null };

// Nothing is cached: each look is logged, and a student who has withdrawn must not come back.
export const widget = defineWidget(recruiterStudentsWidget, function RecruiterStudents({ list: first }) {
  const [shown, setShown] = useState({ list: first, filter: everyone });
  const form = useForm(recruitersApi.students, everyone, {
    onSuccess: (list): void => setShown({ list, filter: form.values }),
  });
  if (first.matching === 0)
    return (
      <EmptyState
        icon={Users}
        title="Nobody has opted in yet"
        text="Students choose institutions on their Pathways page. Publishing a scholarship helps them to find you."
      />
    );
  return (
    <div className="stack">
      <Form state={form} className="card">
        <FieldRow>
          <TextField label="Name or school" type="search" {...form.field('search')} />
          <OptionalChoice
            label="Year"
            none="Any"
            options={['11', '12', '13'] as const}
            {...form.field('year')}
          />
          <OptionalChoice label="Region" none="Any" options={region.options} {...form.field('region')} />
          <OptionalChoice
            label="Study area"
            none="Any"
            options={studyArea.options}
            {...form.field('studyArea')}
          />
        </FieldRow>
        <div className="cluster">
          <Button type="submit" isBusy={form.isSending}>
            Apply filters
          </Button>
          <p className="muted small">A filter finds only those who shared that detail.</p>
        </div>
      </Form>
      {shown.list.matching === 0 ? (
        <EmptyState icon={Users} title="Nobody matches" text="Try fewer filters." />
      ) : (
        <Students {...shown} />
      )}
    </div>
  );
});

function Students({
  list: { matching, students },
  filter,
}: {
  list: StudentList;
  filter: StudentFilter;
}): ReactNode {
  const exporting = useAction((format: SpreadsheetFormat) =>
    download(recruitersApi.exportStudents, { ...filter, format }),
  );
  const exports = (
    <div className="cluster tight">
      <Button variant="white" size="sm" isBusy={exporting.isPending} onClick={() => exporting.mutate('csv')}>
        Export CSV
      </Button>
      <Button variant="white" size="sm" isBusy={exporting.isPending} onClick={() => exporting.mutate('xlsx')}>
        Export Excel
      </Button>
    </div>
  );
  return (
    <Card title={counted(matching, 'student')} action={exports}>
      <Table label="Students who opted in" stacks>
        <thead>
          <tr>
            <th>Name</th>
            {sharedField.options.map((field) => (
              <th key={field}>{fieldLabels[field]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student, index) => (
            <tr key={index}>
              <th scope="row">{student.name}</th>
              {sharedField.options.map((field) => (
                <LabelledCell key={field} label={fieldLabels[field]}>
                  {student[field]}
                </LabelledCell>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="muted small">
        {matching > students.length && `These are the newest ${students.length}. An export has them all. `}
        NCEA summaries are estimates, mostly from results that students entered themselves.
      </p>
    </Card>
  );
}
