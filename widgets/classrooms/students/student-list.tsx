import { ArrowDown, ArrowUp, ArrowUpDown, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Student } from '#shared/classrooms/schemas.ts';
import { reportUrl, slipsUrl } from '#shared/classrooms/urls.ts';
import { counted, fold } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/field.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { sortToggled } from '../students-slice.ts';
import { type NamedStudent, useClassroom } from '../use-classroom.ts';
import { ResetPasswordDialog } from './reset-password-dialog.tsx';
import { SelectionBar } from './selection-bar.tsx';

const accounts: Record<Student['account'], { tone: Tone; words: string }> = {
  own: { tone: 'success', words: 'Own account' },
  managed: { tone: 'info', words: 'Managed' },
  'slip-waiting': { tone: 'warning', words: 'Slip not used' },
};

const accessWords: Record<Student['invoiceStatus'], string> = {
  licence: 'Licence',
  seat: 'Seat',
  'own-plan': 'Own plan',
  free: 'Free time',
};

const sorts = {
  NONE: { icon: ArrowUpDown, ariaSort: 'none' },
  ASC: { icon: ArrowUp, ariaSort: 'ascending' },
  DESC: { icon: ArrowDown, ariaSort: 'descending' },
} as const;

export function StudentList({ students }: { students: NamedStudent[] }): ReactNode {
  const dispatch = useAppDispatch();
  const { Id, canEdit } = useClassroom();
  const sort = sorts[useAppSelector((state) => state.students.sortOrder)];
  const showsAccess = useAppSelector((state) => state.seats.data.source !== 'not-needed');
  const [search, setSearch] = useState('');
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const resetting = useOpened<Student>();
  const shown = students.filter(({ name, email, username, studentId }) =>
    fold([name, email, username, studentId].join(' ')).includes(fold(search)),
  );
  const tick = (ids: number[], isTicked: boolean): void =>
    setTickedIds([...tickedIds.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])]);

  return (
    <Card title="Students" action={<Tools students={students} search={search} onSearch={setSearch} />}>
      {canEdit && (
        <SelectionBar
          students={students}
          ticked={students.filter(({ id }) => tickedIds.includes(id))}
          onDone={() => setTickedIds([])}
        />
      )}
      <Table label="Student list" stacks>
        <thead>
          <tr>
            <th aria-sort={sort.ariaSort}>
              {canEdit && (
                <Tick
                  aria-label="Select all shown"
                  checked={shown.length > 0 && shown.every(({ id }) => tickedIds.includes(id))}
                  onChange={(event) =>
                    tick(
                      shown.map(({ id }) => id),
                      event.target.checked,
                    )
                  }
                />
              )}
              <button type="button" onClick={() => dispatch(sortToggled())}>
                Name <sort.icon aria-hidden />
              </button>
            </th>
            <th>Student ID</th>
            <th>Username or email</th>
            <th>Account</th>
            {showsAccess && <th>Access</th>}
            {canEdit && <th>Signing in</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map((student) => (
            <tr key={student.id}>
              <th scope="row">
                {canEdit && (
                  <Tick
                    aria-label={`Select ${student.name}`}
                    checked={tickedIds.includes(student.id)}
                    onChange={(event) => tick([student.id], event.target.checked)}
                  />
                )}
                <a className="row-title" href={reportUrl(Id, student.id)}>
                  {student.name}
                </a>
              </th>
              <LabelledCell label="Student ID">{student.studentId}</LabelledCell>
              <LabelledCell label="Username or email">
                {[student.username, student.email].filter(Boolean).join(' · ')}
              </LabelledCell>
              <LabelledCell label="Account">
                <Badge tone={accounts[student.account].tone}>{accounts[student.account].words}</Badge>
              </LabelledCell>
              {showsAccess && (
                <LabelledCell label="Access">{accessWords[student.invoiceStatus]}</LabelledCell>
              )}
              {canEdit && (
                <td>
                  <SignInHelp student={student} onReset={() => resetting.open(student)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <output className="muted">
        {search &&
          (shown.length === 0
            ? 'Nobody matches that.'
            : `${counted(shown.length, 'student matches', 'students match')}.`)}
      </output>
      {resetting.value && <ResetPasswordDialog student={resetting.value} onClose={resetting.close} />}
    </Card>
  );
}

function Tools({
  students,
  search,
  onSearch,
}: {
  students: Student[];
  search: string;
  onSearch: (search: string) => void;
}): ReactNode {
  const { Id, canEdit } = useClassroom();
  const slipCount = students.filter(
    ({ account, username }) => account === 'slip-waiting' && username !== null,
  ).length;
  return (
    <div className="cluster">
      {canEdit && slipCount > 0 && (
        <LinkButton variant="white" href={slipsUrl(Id)}>
          <Printer aria-hidden />
          {`Print ${counted(slipCount, 'sign-in slip')}`}
        </LinkButton>
      )}
      <div>
        <SearchBox label="Search students" value={search} onChange={onSearch} />
      </div>
    </div>
  );
}

function SignInHelp({ student, onReset }: { student: NamedStudent; onReset: () => void }): ReactNode {
  if (student.account !== 'own' && student.username === null)
    return <span className="muted small">Ask the teacher who added them</span>;
  const action = student.account === 'own' ? 'Reset password' : 'New slip';
  return (
    <Button variant="link" size="sm" aria-label={`${action} for ${student.name}`} onClick={onReset}>
      {action}
    </Button>
  );
}

const Tick = styled.input.attrs({ type: 'checkbox' })`
  margin-right: 12px;
  vertical-align: -4px;
`;
