import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Refusal } from '#shared/kit/errors.ts';
import { toast } from '../ui/toasts.tsx';
import { failureMessage, fieldErrors } from './api.ts';
import { useDraft } from './drafts.ts';

export interface Versioned<Value, Version> {
  value: Value;
  version: Version;
}

interface AutosaveOptions<Value, Version> {
  /** Names the unsaved change, so that it survives a reload. */
  draft: string;
  stored: Versioned<Value, Version>;
  /** Returns the version that the save made. A 409 means that someone else saved first. */
  save: (value: Value, version: Version) => Promise<Version>;
  reread: () => Promise<Versioned<Value, Version>>;
}

export interface Autosave<Value> {
  value: Value;
  state: 'saved' | 'saving' | 'failed' | 'conflict';
  failure: string | undefined;
  /** What someone else saved meanwhile. */
  theirs: Value | undefined;
  change: (value: Value) => void;
  retry: () => void;
  settle: (keepsOwn: boolean) => void;
}

const typingPause = 500;
const unfinished = new Set<() => Promise<void>>();

/** Saves every waiting change now. Await it before reading, or leaving, what they change. */
export async function finishAutosaves(): Promise<void> {
  await Promise.all(Array.from(unfinished, (finish) => finish()));
}

/** Saves a value when the typing pauses. A change that fails or conflicts stays on the page and in the tab's storage. */
export function useAutosave<Value, Version>({
  draft,
  stored,
  save,
  reread,
}: AutosaveOptions<Value, Version>): Autosave<Value> {
  const [first, keepDraft, discardDraft] = useDraft(draft, { ...stored, isDraft: false });
  const [value, setValue] = useState(first.value);
  const [outcome, setOutcome] = useState<
    Pick<Autosave<Value>, 'state'> & { failure?: string; theirs?: Versioned<Value, Version> }
  >({ state: first.isDraft ? 'saving' : 'saved' });
  const work = useRef({
    value: first.value,
    version: first.version,
    isDirty: first.isDraft,
    isShown: true,
    queue: Promise.resolve(),
  });

  async function send(): Promise<void> {
    const current = work.current;
    if (!current.isDirty) return;
    const sent = current.value;
    try {
      current.version = await save(sent, current.version);
      if (current.value !== sent)
        return keepDraft({ value: current.value, version: current.version, isDraft: true });
      finish();
    } catch (error) {
      const theirs =
        error instanceof Refusal && error.status === 409 ? await reread().catch(() => undefined) : undefined;
      if (theirs && JSON.stringify(theirs.value) === JSON.stringify(current.value)) return adopt(theirs);
      const failure = Object.values(fieldErrors(error)).join(' ') || failureMessage(error);
      setOutcome(theirs ? { state: 'conflict', theirs } : { state: 'failed', failure });
      if (!current.isShown)
        toast(`A change was not saved, and is kept where you made it. ${failure}`, 'error');
    }
  }

  function finish(): void {
    work.current.isDirty = false;
    discardDraft();
    setOutcome({ state: 'saved' });
  }

  function adopt(theirs: Versioned<Value, Version>): void {
    Object.assign(work.current, theirs);
    setValue(theirs.value);
    finish();
  }

  function change(next: Value): void {
    Object.assign(work.current, { value: next, isDirty: true });
    setValue(next);
    keepDraft({ value: next, version: work.current.version, isDraft: true });
    if (outcome.state !== 'conflict') setOutcome({ state: 'saving' });
  }

  function settle(keepsOwn: boolean): void {
    if (!outcome.theirs) return;
    if (!keepsOwn) return adopt(outcome.theirs);
    work.current.version = outcome.theirs.version;
    setOutcome({ state: 'saving' });
  }

  const sendInTurn = useEffectEvent(() => (work.current.queue = work.current.queue.then(send)));

  useEffect(() => {
    if (outcome.state !== 'saving') return undefined;
    const timer = setTimeout(() => void sendInTurn(), typingPause);
    return () => clearTimeout(timer);
  }, [value, outcome]);

  useEffect(() => {
    const current = work.current;
    const finishNow = (): Promise<void> => sendInTurn();
    unfinished.add(finishNow);
    current.isShown = true;
    return () => {
      current.isShown = false;
      void finishNow().then(() => unfinished.delete(finishNow));
    };
  }, []);

  return {
    value,
    state: outcome.state,
    failure: outcome.failure,
    theirs: outcome.theirs?.value,
    change,
    settle,
    retry: () => setOutcome({ state: 'saving' }),
  };
}
