import type { ReactNode } from 'react';
import type { Autosave } from '../runtime/use-autosave.ts';
import { Button } from './button.tsx';
import { Retry } from './loaded.tsx';
import { Notice } from './surfaces.tsx';

/** Says how an autosave stands. `describe` puts someone else's version into words. */
export function SaveState<Value>({
  saving,
  describe,
}: {
  saving: Autosave<Value>;
  describe: (theirs: Value) => string;
}): ReactNode {
  const { state, failure, theirs, retry, settle } = saving;
  if (state === 'failed') return <Retry message={`Not saved. ${failure}`} onRetry={retry} />;
  if (theirs === undefined) return <p className="muted small">{state === 'saved' ? 'Saved' : 'Saving…'}</p>;
  return (
    <Notice tone="error">
      <div className="stack">
        <p>
          <strong>Someone else saved this first.</strong> {describe(theirs)}
        </p>
        <div className="cluster">
          <Button variant="white" size="sm" onClick={() => settle(true)}>
            Keep mine
          </Button>
          <Button variant="white" size="sm" onClick={() => settle(false)}>
            Use theirs
          </Button>
        </div>
      </div>
    </Notice>
  );
}
