import { type ReactNode, use, useState } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { ItemAnalysis, Regrade } from '#shared/assessments/marking-schemas.ts';
import { betterFirst, resultInWords } from '#shared/assessments/results.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { QuestionEditor } from '../../questions/question-editor.tsx';
import { refresh } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { HidesNames } from '../annotations/hidden-names.ts';
import { useFreshMarks } from './use-marking.ts';

type KeyChange = InputOf<typeof markingApi.regrade>;

interface RegradeDialogProps {
  sittingId: number;
  item: ItemAnalysis;
  onClose: () => void;
}

export function RegradeDialog(props: RegradeDialogProps): ReactNode {
  const { data: draft } = useFreshMarks(markingApi.key, {
    id: props.sittingId,
    position: props.item.position,
  });
  return draft && <KeyForm {...props} draft={draft} />;
}

function KeyForm({
  sittingId,
  item: { position, isVoid },
  draft,
  onClose,
}: RegradeDialogProps & { draft: QuestionDraft }): ReactNode {
  const [preview, setPreview] = useState<Regrade>();
  const form = useForm(
    markingApi.previewRegrade,
    { id: sittingId, position, isVoid, question: draft },
    { onSuccess: setPreview },
  );
  if (preview)
    return (
      <Preview preview={preview} change={form.values} onBack={() => setPreview(undefined)} onDone={onClose} />
    );
  return (
    <FormDialog
      title={`Fix the key of question ${position + 1}`}
      shape="full"
      action="Preview the regrade"
      form={form}
      onClose={onClose}
    >
      <Checkbox
        label="Give everyone full marks for it"
        hint="For a question that cannot be put right."
        {...form.field('isVoid')}
      />
      {draft.template && (
        <Notice>
          {
            'This question has random numbers, so its answer is a formula between << and >>. A plain number would become the answer for every set of numbers.'
          }
        </Notice>
      )}
      <QuestionEditor
        keyOnly
        value={form.values.question}
        onChange={(question) => form.change({ question })}
      />
    </FormDialog>
  );
}

function Preview({
  preview: { changes, unchanged, keptHandMarks },
  change,
  onBack,
  onDone,
}: {
  preview: Regrade;
  change: KeyChange;
  onBack: () => void;
  onDone: () => void;
}): ReactNode {
  const form = useForm(markingApi.regrade, change, {
    onSuccess(done) {
      onDone();
      refresh(markingApi.overview, markingApi.analysis);
      toast(`Regraded: ${counted(done.changes.length, 'mark')} changed`);
    },
  });
  const hidesNames = use(HidesNames);
  // The class's order would give the names away.
  const rows = hidesNames ? changes.toSorted((one, other) => betterFirst(one.after, other.after)) : changes;
  const rises = changes.filter(({ from, to }) => (to ?? 0) > (from ?? 0)).length;
  return (
    <FormDialog title="Before you regrade" shape="wide" action="Regrade" form={form} onClose={onBack}>
      <p>{`${rises} will rise, ${changes.length - rises} will fall, and ${unchanged} will not change.${keptHandMarks > 0 ? ` ${counted(keptHandMarks, 'mark')} given by hand will stay.` : ''}`}</p>
      {changes.length > 0 && (
        <Table label="Who rises and falls">
          <thead>
            <tr>
              <th>Student</th>
              <th>Class</th>
              <th>This question</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, classroomName, from, to, before, after }, index) => (
              <tr key={index}>
                <th scope="row">{hidesNames ? 'Name hidden' : name}</th>
                <td>{classroomName}</td>
                <td>
                  <Badge
                    tone={(to ?? 0) > (from ?? 0) ? 'success' : 'error'}
                  >{`${from ?? 'No mark'} to ${to ?? 'no mark'}`}</Badge>
                </td>
                <td>{`${resultInWords(before)} → ${resultInWords(after)}`}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <p className="muted small">
        It applies to every sitting of this paper in the classes that you edit. Your own copy of the paper is
        not changed.
      </p>
    </FormDialog>
  );
}
