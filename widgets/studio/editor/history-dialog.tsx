import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import { editingApi, type PastVersion } from '#shared/studio/editing-api.ts';
import { Fold } from '../../questions/editing/layout.tsx';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Differences } from './differences.tsx';
import type { DraftDialogProps } from './publish-dialog.tsx';

const kindNames: Record<PastVersion['kind'], string> = {
  found: 'The library’s version',
  published: 'Published',
  restored: 'Restored from an archive',
  'set-aside': 'A draft, set aside',
};

export function HistoryDialog({
  activity: { id, published },
  document,
  version,
  onReplaced,
  onClose,
}: DraftDialogProps): ReactNode {
  const history = useQuery({
    queryKey: [editingApi.history.path, id],
    queryFn: () => call(editingApi.history, { id }),
    gcTime: 0,
  });
  const reverting = useAction(
    (versionId: number | undefined) => call(editingApi.revert, { id, version, versionId }),
    (draft, versionId) => {
      toast(versionId ? 'That version is now your draft' : 'Your draft is set aside in the history');
      onReplaced(draft);
    },
  );
  const unpublished = published ? differencesBetween(published, document) : [];
  const action = (label: string, versionId?: number): ReactNode => (
    <div>
      <Button variant="white" size="sm" onClick={() => reverting.mutate(versionId)}>
        {label}
      </Button>
    </div>
  );
  return (
    <Dialog title="History" shape="wide" onClose={onClose}>
      {unpublished.length > 0 && (
        <Fold title="Your draft" startsOpen>
          <Differences of={unpublished} />
          {action('Discard the draft')}
        </Fold>
      )}
      <Loaded query={history} what="the history">
        {(versions) =>
          versions.length === 0 ? (
            <p className="muted">No version has been published from the studio yet.</p>
          ) : (
            versions.map((past, index) => (
              <Fold key={past.id} title={titleOf(past)} startsOpen={index === 0}>
                <Changes
                  from={
                    versions.slice(index + 1).find(({ kind }) => kind !== 'set-aside')?.document ??
                    (past.kind === 'set-aside' ? published : null)
                  }
                  to={past.document}
                />
                {differencesBetween(document, past.document).length > 0 &&
                  action('Restore this version', past.id)}
              </Fold>
            ))
          )
        }
      </Loaded>
    </Dialog>
  );
}

function titleOf({ kind, editor, createdAt }: PastVersion): string {
  return [kindNames[kind], editor, kind !== 'found' && formatDayAndTime(createdAt)]
    .filter(Boolean)
    .join(' · ');
}

function Changes({ from, to }: { from: ActivityDocument | null; to: ActivityDocument }): ReactNode {
  return from ? (
    <Differences of={differencesBetween(from, to)} />
  ) : (
    <p className="muted">The earliest version.</p>
  );
}
