import { type ReactNode, useState } from 'react';
import { activityTypeNames } from '#shared/curriculum/outline.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import { documentLimits } from '#shared/studio/activity-fields.ts';
import type { Draft } from '#shared/studio/editing-api.ts';
import { playerPreviewUrl } from '#shared/studio/urls.ts';
import type { OpenDraft } from '#shared/studio/widgets.ts';
import { useAction } from '../../runtime/queries.ts';
import { finishAutosaves } from '../../runtime/use-autosave.ts';
import { Button } from '../../ui/button.tsx';
import { FieldRow, NumberField, TextField } from '../../ui/field.tsx';
import { SaveState } from '../../ui/save-state.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { Differences } from './differences.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { PublishDialog } from './publish-dialog.tsx';
import { type DocumentProps, type EditedDocument, useDocument } from './use-document.ts';

interface FrameProps {
  activity: OpenDraft;
  /** The fields of this kind of activity. */
  children: (props: DocumentProps) => ReactNode;
}

/** Publishing and restoring replace the draft, and then the editor starts again from the server's. */
export function EditorFrame({ activity: first, children }: FrameProps): ReactNode {
  const [activity, setActivity] = useState(first);
  return (
    <Editor
      key={activity.version}
      activity={activity}
      onReplaced={(draft) => setActivity({ ...activity, ...draft })}
    >
      {children}
    </Editor>
  );
}

function Editor({
  activity,
  onReplaced,
  children,
}: FrameProps & { onReplaced: (draft: Draft & Partial<OpenDraft>) => void }): ReactNode {
  const edited = useDocument(activity);
  const { document, change, saving } = edited;
  const dialog = useOpened<'history' | 'publish'>();
  const afterSaving = useAction(async (next: 'history' | 'publish' | 'preview') => {
    await finishAutosaves();
    if (next === 'preview') location.assign(playerPreviewUrl(activity));
    else dialog.open(next);
  });
  const isChanged = differencesBetween(activity.published, document).length > 0;
  const isUnsaved = saving.state === 'failed' || saving.state === 'conflict';
  const opened = { activity, document, version: edited.synced().version, onReplaced, onClose: dialog.close };
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{document.title || 'Untitled'}</h1>
          <div className="cluster">
            <p className="muted">{activityTypeNames[document.type]}</p>
            <Badge tone={isChanged ? 'warning' : 'success'}>
              {!activity.published ? 'Not published' : isChanged ? 'Has a draft' : 'Published'}
            </Badge>
            {!isUnsaved && <SaveState saving={saving} describe={() => ''} />}
          </div>
        </div>
        <div className="cluster">
          <Button variant="white" disabled={isUnsaved} onClick={() => afterSaving.mutate('history')}>
            History
          </Button>
          <Button variant="white" disabled={isUnsaved} onClick={() => afterSaving.mutate('preview')}>
            Preview
          </Button>
          <Button disabled={isUnsaved || !isChanged} onClick={() => afterSaving.mutate('publish')}>
            Publish
          </Button>
        </div>
      </div>
      {saving.state === 'failed' && <SaveState saving={saving} describe={() => ''} />}
      {saving.state === 'conflict' && <Conflict edited={edited} />}
      <div className="card">
        <FieldRow>
          <TextField
            label="Title"
            name="title"
            maxLength={documentLimits.title}
            value={document.title}
            onChange={(title) => change({ title })}
          />
          <NumberField
            label="Minutes it takes"
            name="minutes"
            value={document.minutes}
            onChange={(minutes) => change({ minutes: Math.min(minutes, 600) })}
          />
        </FieldRow>
      </div>
      {children({ document, change })}
      <p>
        <a href={activity.outlineUrl}>Back to the outline</a>
      </p>
      {dialog.value === 'history' && !isUnsaved && <HistoryDialog {...opened} />}
      {dialog.value === 'publish' && !isUnsaved && <PublishDialog {...opened} />}
    </div>
  );
}

function Conflict({ edited: { saving, synced, combineWithTheirs } }: { edited: EditedDocument }): ReactNode {
  const combining = useAction(combineWithTheirs);
  return (
    <Notice tone="error">
      <div className="stack start">
        <p>
          <strong>Someone else saved changes while you were working.</strong> Combining keeps both sets. Where
          you changed the same thing, yours stands and theirs is kept in the history.
        </p>
        {saving.theirs && <Differences of={differencesBetween(synced().document, saving.theirs)} />}
        <Button isBusy={combining.isPending} onClick={() => combining.mutate()}>
          Combine our changes
        </Button>
      </div>
    </Notice>
  );
}
