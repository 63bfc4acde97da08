import type { ReactNode } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction, useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Row } from '../../ui/surfaces.tsx';
import { commentNames } from '../annotations/annotated-answer.tsx';

export function BankDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: comments = [] } = useCall(markingApi.comments, {});
  const removing = useAction(
    (commentId: number) => call(markingApi.unbankComment, { commentId }),
    () => refresh(markingApi.comments),
  );
  return (
    <Dialog title="Comment bank" onClose={onClose}>
      <p className="muted">When you add a note, you can keep it here for any assessment.</p>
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
    </Dialog>
  );
}
