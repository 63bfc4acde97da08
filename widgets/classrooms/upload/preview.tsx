import type { ReactNode } from 'react';
import type { ClassListPlan, PlannedStudent } from '#shared/classrooms/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { fullName } from '#shared/members/names.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { outcomes } from './outcomes.ts';

interface PreviewProps {
  plan: ClassListPlan;
  onAnswerName: (row: number, isSame: boolean) => void;
}

export function Preview({ plan: { students, problems, warnings }, onAnswerName }: PreviewProps): ReactNode {
  return (
    <>
      <ListNotes problems={problems} warnings={warnings} />
      {students.length > 0 && (
        <Table label="Preview of the list" stacks>
          <thead>
            <tr>
              <th>Row</th>
              <th>First name</th>
              <th>Last name</th>
              <th>Student ID</th>
              <th>Email</th>
              <th>What happens</th>
            </tr>
          </thead>
          <tbody>
            {students.toSorted(newsFirst).map((student) => (
              <tr key={student.row}>
                <td className="muted">{student.row}</td>
                <td>{student.firstName}</td>
                <td>{student.surname}</td>
                <LabelledCell label="Student ID">{student.studentId}</LabelledCell>
                <LabelledCell label="Email">{student.email}</LabelledCell>
                <LabelledCell label="What happens">
                  <Badge tone={outcomes[student.outcome].tone}>{outcomes[student.outcome].words}</Badge>
                  <NameMatch student={student} onAnswer={onAnswerName} />
                </LabelledCell>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </>
  );
}

interface NameMatchProps {
  student: Omit<PlannedStudent, 'outcome'>;
  onAnswer: PreviewProps['onAnswerName'];
}

export function NameMatch({ student: { nameMatch, ...student }, onAnswer }: NameMatchProps): ReactNode {
  return (
    nameMatch && (
      <Checkbox
        name={`same-${student.row}`}
        label={`Same ${fullName(student)} as in ${nameMatch.classroomName}`}
        hint={[nameMatch.studentId && `Student ID ${nameMatch.studentId}`, nameMatch.email]
          .filter(Boolean)
          .join(' · ')}
        value={nameMatch.isSame}
        onChange={(isSame) => onAnswer(student.row, isSame)}
      />
    )
  );
}

export function withAnswer<Upload extends { nameMatches?: { row: number; isSame: boolean }[] }>(
  upload: Upload,
  row: number,
  isSame: boolean,
): Upload {
  return {
    ...upload,
    nameMatches: [...(upload.nameMatches ?? []).filter((match) => match.row !== row), { row, isSame }],
  };
}

export function ListNotes({ problems, warnings }: Pick<ClassListPlan, 'problems' | 'warnings'>): ReactNode {
  return (
    <>
      <RowNotes tone="error" title={`${counted(problems.length, 'row')} will be left out`} notes={problems} />
      <RowNotes tone="warning" title="Worth a look" notes={warnings} />
    </>
  );
}

/** On a second upload, the few rows that need a look come before the many that change nothing. */
function newsFirst(first: PlannedStudent, second: PlannedStudent): number {
  const isOld = ({ outcome, nameMatch }: PlannedStudent): number =>
    outcome.startsWith('already') ? (nameMatch ? 1 : 2) : 0;
  return isOld(first) - isOld(second);
}

const notesAtFirst = 5;

export function RowNotes({
  tone,
  title,
  notes,
}: {
  tone: Tone;
  title: string;
  notes: ClassListPlan['problems'];
}): ReactNode {
  if (notes.length === 0) return null;
  const rest = notes.slice(notesAtFirst);
  return (
    <Notice tone={tone}>
      <strong>{title}</strong>
      <NoteList notes={notes.slice(0, notesAtFirst)} />
      {rest.length > 0 && (
        <details>
          <summary>{`${rest.length} more`}</summary>
          <NoteList notes={rest} />
        </details>
      )}
    </Notice>
  );
}

function NoteList({ notes }: { notes: ClassListPlan['problems'] }): ReactNode {
  return (
    <ul>
      {notes.map(({ row, message }) => (
        <li key={`${row} ${message}`}>{`Row ${row}: ${message}`}</li>
      ))}
    </ul>
  );
}
