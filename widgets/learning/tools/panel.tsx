import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '../../runtime/error-boundary.tsx';
import { Button } from '../../ui/button.tsx';
import { createSignal, useSignal } from '../../ui/signal.ts';
import { Notice } from '../../ui/surfaces.tsx';

/** The panels share one place beside the question, so one is shown at a time. */
export const shownPanel = createSignal<string | null>(null);

export function togglePanel(name: string): void {
  shownPanel.set(shownPanel.get() === name ? null : name);
}

/** Its opener carries `data-opens` with the same name, and gets the focus back. */
export function Panel({ name, children }: { name: string; children: ReactNode }): ReactNode {
  function close(): void {
    document.querySelector<HTMLElement>(`[data-opens="${name}"]`)?.focus();
    shownPanel.set(null);
  }

  return (
    <section
      className="card stack tool-panel no-print"
      aria-label={name}
      hidden={useSignal(shownPanel) !== name}
    >
      <div className="spread">
        <h2>{name}</h2>
        <Button
          variant="transparent"
          size="sm"
          aria-label={`Close the ${name.toLowerCase()}`}
          onClick={close}
        >
          <X aria-hidden />
        </Button>
      </div>
      <ErrorBoundary
        fallback={
          <Notice tone="error">This could not load. Check your connection, then reload the page.</Notice>
        }
      >
        {children}
      </ErrorBoundary>
    </section>
  );
}
