import { useLayoutEffect, useRef } from 'react';
import { combine } from '#shared/studio/combine.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import type { OpenDraft } from '#shared/studio/widgets.ts';
import { call } from '../../runtime/api.ts';
import { type Autosave, useAutosave } from '../../runtime/use-autosave.ts';

export interface DocumentProps {
  document: ActivityDocument;
  /** A function gets the document as it is by then, for an upload that finishes later. */
  change: (
    changes: Partial<ActivityDocument> | ((latest: ActivityDocument) => Partial<ActivityDocument>),
  ) => void;
}

export interface EditedDocument extends DocumentProps {
  saving: Autosave<ActivityDocument>;
  /** The last one that this editor and the server agreed on. */
  synced: () => { document: ActivityDocument; version: number };
  combineWithTheirs: () => Promise<void>;
}

export function useDocument({ id, document, version }: OpenDraft): EditedDocument {
  const synced = useRef({ document, version });
  const saving = useAutosave({
    draft: `activity:${id}`,
    stored: { value: document, version },
    async save(value, over) {
      const saved = await call(editingApi.save, { id, version: over, document: value });
      synced.current = { document: value, ...saved };
      return saved.version;
    },
    async reread() {
      const theirs = await call(editingApi.draft, { id });
      return { value: theirs.document, version: theirs.version };
    },
  });
  const latest = useRef(saving);
  useLayoutEffect(() => void (latest.current = saving));

  return {
    saving,
    document: saving.value,
    synced: () => synced.current,
    change(changes) {
      const { value, change } = latest.current;
      latest.current = {
        ...latest.current,
        value: { ...value, ...(typeof changes === 'function' ? changes(value) : changes) },
      };
      change(latest.current.value);
    },
    async combineWithTheirs() {
      await call(editingApi.setAside, { id });
      const { value, theirs = value, change, settle } = latest.current;
      change(combine(synced.current.document, value, theirs));
      synced.current = { ...synced.current, document: theirs };
      settle(true);
    },
  };
}
