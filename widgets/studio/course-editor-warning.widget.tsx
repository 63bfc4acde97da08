import { type ReactNode, useEffect, useState } from 'react';
import { second } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { editorWarningWidget } from '#shared/studio/widgets.ts';
import { call, sendOnLeaving } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(editorWarningWidget, EditorWarning);

const askEvery = 10 * second;

function EditorWarning({ activityId: id, editing: first }: PropsOf<typeof editorWarningWidget>): ReactNode {
  const [{ students, others }, setEditing] = useState(first);

  useEffect(() => {
    if (!id) return undefined;
    // A missed call only makes the warning a little late.
    const ask = (): void => void call(editingApi.presence, { id }).then(setEditing, () => {});
    const leave = (): void => sendOnLeaving(editingApi.presence, { id, isLeaving: true });
    const timer = setInterval(ask, askEvery);
    addEventListener('pagehide', leave);
    ask();
    return () => (clearInterval(timer), removeEventListener('pagehide', leave));
  }, [id]);

  const effect = id
    ? 'They see nothing of your draft until you publish it.'
    : 'Reordering, renaming and removing reach them at once.';
  return (
    <div className="stack announcements" aria-live="polite">
      {others.length > 0 && (
        <Notice tone="warning">
          <strong>{`${others.join(' and ')} ${others.length === 1 ? 'is' : 'are'} editing this too.`}</strong>{' '}
          If you both make changes, you will be asked to combine them.
        </Notice>
      )}
      {students > 0 && (
        <Notice>{`This is live, and ${counted(students, 'student has', 'students have')} used it. ${effect}`}</Notice>
      )}
    </div>
  );
}
