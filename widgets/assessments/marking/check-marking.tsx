import type { ReactNode } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { CheckMark, ScriptToMark } from '#shared/assessments/marking-schemas.ts';
import { resultInWords } from '#shared/assessments/results.ts';
import { markingUrl } from '#shared/assessments/urls.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Prose } from '../../ui/html.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Card, Row } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { AnnotatedAnswer } from '../annotations/annotated-answer.tsx';
import { Halves, Schedule } from './answer-marker.tsx';
import { GradeField } from './by-student.tsx';
import { MarkBox } from './mark-box.tsx';
import { type MarkingProps, useFreshMarks } from './use-marking.ts';

const sampleSize = 4;

export function CheckMarking({
  overview: { id, classroomId, canEdit, schedule },
  nameOf,
  inOrder,
}: MarkingProps): ReactNode {
  const checking = useOpened<number>();
  const drawing = useAction(
    () => call(markingApi.drawSample, { id, size: sampleSize }),
    () => (refresh(markingApi.checkMarks), toast('The class’s other teachers have been told')),
  );
  const draw = canEdit && (
    <Button variant="white" size="sm" isBusy={drawing.isPending} onClick={() => drawing.mutate()}>
      {`Sample ${sampleSize} scripts`}
    </Button>
  );
  return (
    <Card title="Check marking" action={draw}>
      <p className="muted">
        A second teacher marks a sample from across the range, without seeing the first marks. It changes no
        result: you decide what to do about any difference. They must be{' '}
        <a href={classroomUrl(classroomId, 'settings')}>an editor of the class</a>, or the head of its
        department.
      </p>
      <Loaded query={useFreshMarks(markingApi.checkMarks, { id })} what="the sample">
        {(sample) => (
          <ul className="rows">
            {sample.toSorted(inOrder).map(({ responseId, outcome, mayCheck }) => (
              <Row
                key={responseId}
                title={nameOf(responseId)}
                url={outcome ? markingUrl(id, 'students', responseId) : undefined}
                detail={outcome && inWords(outcome)}
              >
                {mayCheck ? (
                  <Button
                    size="sm"
                    aria-label={`Check ${nameOf(responseId)}`}
                    onClick={() => checking.open(responseId)}
                  >
                    Check
                  </Button>
                ) : (
                  <Agreement outcome={outcome} />
                )}
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
      {checking.value && (
        <CheckDialog
          responseId={checking.value}
          title={`Check ${nameOf(checking.value)}`}
          schedule={schedule}
          onClose={checking.close}
        />
      )}
    </Card>
  );
}

function Agreement({ outcome }: Pick<CheckMark, 'outcome'>): ReactNode {
  if (!outcome) return <Badge>Waiting for a colleague</Badge>;
  if (outcome.first.grade !== outcome.second.grade) return <Badge tone="error">Grades differ</Badge>;
  return outcome.differences.length > 0 ? (
    <Badge tone="warning">Marks differ</Badge>
  ) : (
    <Badge tone="success">Agreed</Badge>
  );
}

function inWords({
  checkerName,
  first,
  second,
  differences,
  note,
}: NonNullable<CheckMark['outcome']>): string {
  const where =
    differences.length > 0
      ? ` It differs in question ${differences.map((position) => position + 1).join(', ')}.`
      : '';
  return `Marked ${resultInWords(first)}. ${checkerName} gave ${resultInWords(second)}.${where}${note && ` “${note}”`}`;
}

interface CheckDialogProps {
  responseId: number;
  title: string;
  schedule: string[];
  onClose: () => void;
}

function CheckDialog(props: CheckDialogProps): ReactNode {
  const { data: script } = useFreshMarks(markingApi.examResponse, { id: props.responseId });
  return script && <CheckForm {...props} script={script} />;
}

function CheckForm({
  script: { id, marking, answers },
  title,
  schedule,
  onClose,
}: CheckDialogProps & { script: ScriptToMark }): ReactNode {
  const form = useForm(
    markingApi.checkMark,
    { id, marks: answers.map(({ mark }) => mark), grade: null as ScriptToMark['grade'], note: '' },
    { draft: `check:${id}`, onSuccess: () => (onClose(), refresh(markingApi.checkMarks)) },
  );
  const { marks } = form.values;
  return (
    <FormDialog title={title} shape="wide" action="Save my marks" form={form} onClose={onClose}>
      {answers.map((answer, position) => (
        <Halves key={position}>
          <div className="stack">
            <h3>{`Question ${position + 1}`}</h3>
            <Prose html={answer.question.stemHtml} />
            <AnnotatedAnswer answer={answer} annotations={answer.annotations} />
            <Schedule question={answer.question} />
          </div>
          {marking !== 'holistic' && (
            <MarkBox
              {...answer}
              name={`question ${position + 1}`}
              method={marking}
              value={marks[position] === answer.automaticMark ? null : (marks[position] ?? null)}
              onChange={(mark) => form.change({ marks: marks.with(position, mark ?? answer.automaticMark) })}
            />
          )}
        </Halves>
      ))}
      {schedule.length > 0 && <p className="plain-text">{schedule.join('\n')}</p>}
      {marking === 'holistic' && <GradeField {...form.field('grade')} />}
      <TextAreaField label="Note to the marker" rows={2} data-stop {...form.field('note')} />
    </FormDialog>
  );
}
