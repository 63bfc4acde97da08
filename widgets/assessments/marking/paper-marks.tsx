import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { GivenMarks, MarkingOverview } from '#shared/assessments/marking-schemas.ts';
import { placePasted, readGrade, readMark } from '#shared/assessments/pasted-marks.ts';
import { gradeWording, isValidMark } from '#shared/assessments/results.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Student } from '#shared/classrooms/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { toldApart } from '#shared/members/names.ts';
import { call } from '../../runtime/api.ts';
import { useDraft } from '../../runtime/drafts.ts';
import { useAction, useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Card, Notice } from '../../ui/surfaces.tsx';
import { Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { goToNextStop } from './stops.ts';
import { marksChanged } from './use-marking.ts';

type Typed = Partial<Record<number, string[]>>;

export function PaperMarks({ overview }: { overview: MarkingOverview }): ReactNode {
  const { absent, scripts, classroomId } = overview;
  const isOnPaper = ({ id }: Student): boolean =>
    absent.some((student) => student.id === id) ||
    scripts.some((script) => script.studentId === id && script.isOnPaper);
  return (
    <Card title="Marks from paper">
      <p className="muted">
        For anyone who did not sit it online. Type the marks, or paste them from a spreadsheet, with or
        without a first column of names or student IDs. Leave an absent student’s row blank.
      </p>
      <Loaded query={useCall(classroomsApi.students, { id: classroomId })} what="the students">
        {(students) => <Grid overview={overview} students={toldApart(students).filter(isOnPaper)} />}
      </Loaded>
    </Card>
  );
}

function Grid({
  overview,
  students,
}: {
  overview: MarkingOverview;
  students: (Student & { name: string })[];
}): ReactNode {
  const { id, marking, questions, scripts } = overview;
  const [typed, setTyped] = useDraft<Typed>(`paper-marks:${id}`, {});
  const [unmatched, setUnmatched] = useState<string[]>([]);
  const isHolistic = marking === 'holistic';
  const headings = isHolistic
    ? ['Grade (N, A, M or E)']
    : questions.map(({ points }, position) => `Q${position + 1} (${points})`);

  function cellsOf(studentId: number, source = typed): string[] {
    const script = scripts.find((each) => each.studentId === studentId);
    const stored = isHolistic
      ? [script?.result.grade ? gradeWording[script.result.grade].words : '']
      : questions.map((_, position) => String(script?.marks[position] ?? ''));
    return source[studentId] ?? stored;
  }

  const isWrong = (text: string, column: number): boolean =>
    text.trim() !== '' &&
    (isHolistic
      ? !readGrade(text)
      : !isValidMark(marking, questions[column]?.points ?? 0, readMark(text) ?? 0));
  const given = (cells: string[]): GivenMarks =>
    isHolistic
      ? { marks: [], grade: readGrade(cells.join('')) ?? null }
      : { marks: cells.map(readMark), grade: null };
  const changed = students.filter(
    (student) =>
      typed[student.id] && (cellsOf(student.id).some(Boolean) || cellsOf(student.id, {}).some(Boolean)),
  );
  const mistaken = changed.filter((student) => cellsOf(student.id).some(isWrong));
  const saving = useAction(
    () =>
      call(markingApi.enterMarks, {
        id,
        rows: changed.map((student) => ({ studentId: student.id, ...given(cellsOf(student.id)) })),
      }),
    () => (setTyped({}), marksChanged(), toast(`Saved marks for ${counted(changed.length, 'student')}`)),
  );

  function fill(cells: { row: number; column: number; text: string }[]): void {
    const next = { ...typed };
    for (const { row, column, text } of cells) {
      const studentId = students[row]?.id ?? 0;
      next[studentId] = cellsOf(studentId, next).with(column, text);
    }
    setTyped(next);
  }

  function paste(event: ClipboardEvent, row: number, column: number): void {
    const placed = placePasted(event.clipboardData.getData('text'), students, headings.length, {
      row,
      column,
    });
    event.preventDefault();
    fill(placed.cells);
    setUnmatched(placed.unmatched);
  }

  if (students.length === 0) return <p>Everyone sat it online.</p>;
  return (
    <>
      <output>
        {unmatched.length > 0 && (
          <Notice tone="warning">{`Not pasted, since they match nobody here or more than one student: ${unmatched.join('; ')}.`}</Notice>
        )}
      </output>
      <Table label="Marks by student and question">
        <thead>
          <tr>
            {['Student', ...headings].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student, row) => (
            <tr key={student.id}>
              <th scope="row">{student.name}</th>
              {cellsOf(student.id).map((text, column) => (
                <td key={column}>
                  <Cell
                    className="control"
                    autoComplete="off"
                    data-stop
                    aria-label={`${student.name}, ${headings[column]}`}
                    aria-invalid={isWrong(text, column)}
                    value={text}
                    onChange={({ target }) => fill([{ row, column, text: target.value }])}
                    onPaste={(event) => paste(event, row, column)}
                    onFocus={({ target }) => target.select()}
                    onKeyDown={(event) => moveInGrid(event, column)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="cluster">
        <Button
          data-stop
          disabled={changed.length === 0 || mistaken.length > 0}
          isBusy={saving.isPending}
          onClick={() => saving.mutate()}
        >
          Save marks
        </Button>
        <output className="muted">
          {mistaken.length > 0 && `Check the red cells for ${mistaken.map(({ name }) => name).join(', ')}.`}
        </output>
      </div>
    </>
  );
}

function moveInGrid(event: KeyboardEvent<HTMLElement>, column: number): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return goToNextStop(event);
  event.preventDefault();
  const row = event.currentTarget.closest('tr');
  const next = event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  next?.querySelectorAll('input')[column]?.focus();
}

const Cell = styled.input`
  && {
    min-width: 56px;
    max-width: 140px;
    min-height: 32px;
    padding-block: 2px;
  }
`;
