import { type ReactNode, useState } from 'react';
import { type Annotation, commentType } from '#shared/assessments/schemas.ts';
import type { MarkedAnswer } from '#shared/assessments/sit-api.ts';
import type { FieldErrors } from '#shared/kit/errors.ts';
import { Checkbox, RadioGroup } from '../../ui/choices.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { commentNames, isPicture } from './annotated-answer.tsx';
import { useShownFiles } from './hidden-names.ts';

export type Anchor = Pick<Annotation, 'quote' | 'pin'>;

export interface Bank {
  comments: Pick<Annotation, 'type' | 'text'>[];
  add: (comment: Pick<Annotation, 'type' | 'text'>) => void;
}

interface NoteDialogProps {
  answer: Pick<MarkedAnswer, 'question' | 'files'>;
  anchor: Anchor;
  bank: Bank | undefined;
  onAdd: (annotation: Annotation) => void;
  onClose: () => void;
}

export const typeOptions = commentType.options.map((value) => ({ value, label: commentNames[value] }));

export function NoteDialog({
  answer: { question, files },
  anchor,
  bank,
  onAdd,
  onClose,
}: NoteDialogProps): ReactNode {
  const [note, setNote] = useState<Annotation>({ type: 'feedback', text: '', ...anchor });
  const [isBanked, setBanked] = useState(false);
  const [errors, setErrors] = useState<FieldErrors>({});
  const change = (changes: Partial<Annotation>): void => setNote({ ...note, ...changes });
  const pictures = [
    ...(isPicture(question) && question.lastResponse ? [{ id: 0, name: 'The drawing' }] : []),
    ...useShownFiles(files).filter(({ isImage }) => isImage),
  ];

  function submit(): void {
    if (!note.text.trim()) return setErrors({ text: 'Write the note.' });
    if (isBanked) bank?.add(note);
    onAdd(note);
    onClose();
  }

  return (
    <FormDialog
      title="Add a note"
      action="Add note"
      form={{ errors, failure: null, isSending: false, submit }}
      onClose={onClose}
    >
      <TextField
        label="Note"
        name="text"
        maxLength={1000}
        autoComplete="off"
        value={note.text}
        error={errors.text}
        onChange={(text) => change({ text })}
      />
      <RadioGroup
        legend="Type"
        name="type"
        options={typeOptions}
        value={note.type}
        onChange={(type) => change({ type })}
      />
      {bank && bank.comments.length > 0 && (
        <SelectField
          label="Or take one from your bank"
          name="banked"
          value=""
          onChange={(index) => change(bank.comments[Number(index)] ?? {})}
        >
          <option value="">Choose a comment</option>
          {bank.comments.map(({ type, text }, index) => (
            <option key={type + text} value={index}>
              {text}
            </option>
          ))}
        </SelectField>
      )}
      {question.type === 'written' && (
        <TextField
          label="About these words (optional)"
          hint="Type some of the student’s words, or select them before you add a note."
          name="quote"
          maxLength={1000}
          autoComplete="off"
          value={note.quote?.text ?? ''}
          onChange={(text) => change({ quote: text ? { text, start: anchor.quote?.start ?? 0 } : undefined })}
        />
      )}
      {!anchor.pin && pictures.length > 0 && (
        <SelectField
          label="Pin it to"
          hint="The pin starts in the middle, and the arrow keys move it."
          name="pin"
          value={note.pin ? String(note.pin.fileId ?? 0) : ''}
          onChange={(id) => change({ pin: id ? { x: 0.5, y: 0.5, fileId: Number(id) || null } : undefined })}
        >
          <option value="">Nothing</option>
          {pictures.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {bank && (
        <Checkbox label="Keep it in my comment bank" name="isBanked" value={isBanked} onChange={setBanked} />
      )}
    </FormDialog>
  );
}
