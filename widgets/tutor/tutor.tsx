import { type ReactNode, useEffect } from 'react';
import { Panel, shownPanel, togglePanel } from '../learning/tools/panel.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { Button } from '../ui/button.tsx';
import { Loading } from '../ui/loader.tsx';
import { useSignal } from '../ui/signal.ts';
import type { HelpProps } from './help.tsx';

const name = 'Tutor';
const Help = onDemand(async () => (await import('./help.tsx')).Help, <Loading>Loading the tutor</Loading>);

export function AskTutor(): ReactNode {
  return (
    <Button
      variant="link"
      size="sm"
      data-opens={name}
      aria-expanded={useSignal(shownPanel) === name}
      onClick={() => togglePanel(name)}
    >
      Ask the tutor
    </Button>
  );
}

/** A chat belongs to one question, so give it a key, and it closes when the student moves on. */
export function Tutor(props: HelpProps): ReactNode {
  useEffect(() => close, []);
  if (useSignal(shownPanel) !== name) return null;
  return (
    <Panel name={name}>
      <Help {...props} />
    </Panel>
  );
}

function close(): void {
  if (shownPanel.get() === name) shownPanel.set(null);
}
