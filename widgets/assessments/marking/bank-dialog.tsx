import type { ReactNode } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { CommentType } from '#shared/assessments/schemas.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { RadioGroup } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Row } from '../../ui/surfaces.tsx';
import { commentNames } from '../annotations/annotated-answer.tsx';
import { typeOptions } from '../annotations/note-dialog.tsx';

export function BankDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: comments = [] } = useCall(markingApi.comments, {});
  const removing = useAction(
    (commentId: number) => call(markingApi.unbankComment, { commentId }),
    () => refresh(markingApi.comments),
  );
  return (
    <Dialog title="Comment bank" onClose={onClose}>
      <p className="muted">Keep what you write often, and use it in any assessment.</p>
      <ul className="rows">
        {comments.map(({ id, type, text }, index) => (
          <Row
            key={id}
            title={text}
            detail={`${commentNames[type]}${index < 9 ? ` · Alt+${index + 1}` : ''}`}
          >
            <Button
              variant="link"
              size="sm"
              aria-label={`Remove ${text}`}
              onClick={() => removing.mutate(id)}
            >
              Remove
            </Button>
          </Row>
        ))}
      </ul>
      <NewComment />
    </Dialog>
  );
}

function NewComment(): ReactNode {
  const form = useForm(
    markingApi.bankComment,
    { type: 'feedback' as CommentType, text: '' },
    { onSuccess: (): void => (form.change({ text: '' }), refresh(markingApi.comments)) },
  );
  return (
    <Form state={form}>
      <TextField label="New comment" autoComplete="off" {...form.field('text')} />
      <RadioGroup legend="Type" options={typeOptions} {...form.field('type')} />
      <div>
        <Button type="submit" isBusy={form.isSending}>
          Add to the bank
        </Button>
      </div>
    </Form>
  );
}
