import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { activityTypeNames } from '#shared/curriculum/outline.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { type ActivityNode, type CollectionNode, inUse } from '#shared/studio/tree.ts';
import { editorUrl } from '#shared/studio/urls.ts';
import { RemoveButton } from '../../questions/editing/layout.tsx';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { SortableList } from '../../ui/sortable-list.tsx';
import { Badge } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { CopyActivityDialog } from './copy-dialogs.tsx';
import { useOrder, useRemoval, useTree, useTreeForm } from './use-tree.ts';

interface CollectionDialogProps {
  collection: CollectionNode;
  onClose: () => void;
}

const typeHints: Record<ActivityNode['type'], string> = {
  resource: 'Text with maths, tables and pictures.',
  quiz: 'Questions that are marked at once, and make a skill secure.',
  question: 'One longer question, marked at once.',
  matching: 'Pairs to match.',
  task: 'Written answers or drawings, which students mark against your guide.',
  paper: 'Questions of any kind, with one try each and a marking schedule.',
  flashcards: 'Cards with a front and a back.',
  generic: 'A page on another site.',
  video: 'A video with captions, which can stop to ask questions.',
};

export function Collection({ collection }: { collection: CollectionNode }): ReactNode {
  const order = useOrder('activities', inUse(collection.activities));
  const dialog = useOpened<'rename' | 'add' | 'copy'>();
  const setRemoved = useRemoval();
  const { title } = collection;
  return (
    <div className="stack tight">
      <div className="cluster tight">
        <h4>{title}</h4>
        <Button
          variant="transparent"
          size="sm"
          aria-label={`Rename ${title}`}
          title="Rename"
          onClick={() => dialog.open('rename')}
        >
          <Pencil aria-hidden />
        </Button>
        <RemoveButton
          what={`the collection ${title}`}
          onClick={() => setRemoved('collections', collection, true)}
        />
      </div>
      {order.items.length > 0 && (
        <SortableList {...order} size="sm" idOf={({ id }) => id} nameOf={(activity) => activity.title}>
          {(activity) => (
            <>
              <ActivityLine activity={activity} />
              <RemoveButton what={activity.title} onClick={() => setRemoved('activities', activity, true)} />
            </>
          )}
        </SortableList>
      )}
      <div className="cluster tight">
        <Button
          variant="white"
          size="sm"
          aria-label={`Add an activity to ${title}`}
          onClick={() => dialog.open('add')}
        >
          <Plus aria-hidden />
          Add an activity
        </Button>
        <Button
          variant="white"
          size="sm"
          aria-label={`Copy one in to ${title}`}
          onClick={() => dialog.open('copy')}
        >
          Copy one in
        </Button>
      </div>
      {dialog.value === 'rename' && <RenameDialog collection={collection} onClose={dialog.close} />}
      {dialog.value === 'add' && <ActivityDialog collection={collection} onClose={dialog.close} />}
      {dialog.value === 'copy' && <CopyActivityDialog collection={collection} onClose={dialog.close} />}
    </div>
  );
}

export function ActivityLine({ activity, within }: { activity: ActivityNode; within?: string }): ReactNode {
  return (
    <div className="cluster tight">
      <a className="row-title" href={editorUrl(activity)}>
        {activity.title}
      </a>
      <span className="muted small">
        {[activityTypeNames[activity.type], within].filter(Boolean).join(' · ')}
      </span>
      {activity.state !== 'published' && (
        <Badge tone="warning">{activity.state === 'new' ? 'Not published' : 'Has a draft'}</Badge>
      )}
    </div>
  );
}

function RenameDialog({
  collection: { id: collectionId, title },
  onClose,
}: CollectionDialogProps): ReactNode {
  const form = useTreeForm(treeApi.renameCollection, { id: useTree().id, collectionId, title }, onClose);
  return (
    <FormDialog title="Rename the collection" action="Save" form={form} onClose={onClose}>
      <TextField label="Title" {...form.field('title')} />
    </FormDialog>
  );
}

function ActivityDialog({ collection, onClose }: CollectionDialogProps): ReactNode {
  const initial = {
    id: useTree().id,
    collectionId: collection.id,
    type: 'resource' as ActivityNode['type'],
    title: '',
  };
  const form = useForm(treeApi.addActivity, initial, {
    onSuccess: (made) => location.assign(editorUrl(made)),
  });
  return (
    <FormDialog title="Add an activity" action="Start writing" form={form} onClose={onClose}>
      <TextField label="Title" {...form.field('title')} />
      <SelectField
        label="Kind"
        hint={typeHints[form.values.type]}
        {...form.field('type')}
        onChange={(type) => form.change({ type: type as ActivityNode['type'] })}
      >
        {Object.entries(activityTypeNames).map(([type, name]) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}
