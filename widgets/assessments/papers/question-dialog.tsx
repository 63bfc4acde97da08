import type { ReactNode } from 'react';
import { papersApi, type QuestionCard } from '#shared/assessments/papers-api.ts';
import { blankDraft, type QuestionDraft } from '#shared/questions/draft.ts';
import { QuestionEditor } from '../../questions/question-editor.tsx';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';

interface QuestionDialogProps {
  /** The revision to start from, if it is not a new question. */
  editOf: number | undefined;
  onSaved: (card: QuestionCard) => void;
  onClose: () => void;
}

export function QuestionDialog(props: QuestionDialogProps): ReactNode {
  return props.editOf ? (
    <Existing {...props} revisionId={props.editOf} />
  ) : (
    <QuestionForm {...props} question={blankDraft('number')} />
  );
}

function Existing({ revisionId, ...props }: QuestionDialogProps & { revisionId: number }): ReactNode {
  const { data } = useCall(papersApi.draft, { revisionId });
  return data && <QuestionForm {...props} question={data} />;
}

function QuestionForm({
  editOf,
  question,
  onSaved,
  onClose,
}: QuestionDialogProps & { question: QuestionDraft }): ReactNode {
  const form = useForm(
    papersApi.saveQuestion,
    { editOf, question },
    {
      draft: `question:${editOf ?? 'new'}`,
      onSuccess: (card) => (onSaved(card), onClose(), refresh(papersApi.bank)),
    },
  );
  return (
    <FormDialog
      title={editOf ? 'Edit your copy of the question' : 'Write a question'}
      shape="full"
      action="Save question"
      form={form}
      onClose={onClose}
    >
      <QuestionEditor value={form.values.question} onChange={(next) => form.change({ question: next })} />
    </FormDialog>
  );
}
