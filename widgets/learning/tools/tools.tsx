import { Calculator as CalculatorIcon, ChartSpline, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { loadChunk } from '../../runtime/chunks.ts';
import { ErrorBoundary } from '../../runtime/error-boundary.tsx';
import { Button, ignoreSecondClick } from '../../ui/button.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Notice } from '../../ui/surfaces.tsx';

const tools = [
  {
    name: 'Calculator',
    Icon: CalculatorIcon,
    Tool: lazy(async () => ({ default: (await loadChunk(() => import('./calculator.tsx'))).Calculator })),
  },
  {
    name: 'Grapher',
    Icon: ChartSpline,
    Tool: lazy(async () => ({ default: (await loadChunk(() => import('./grapher.tsx'))).Grapher })),
  },
];

/** The row under a question. A tool that has been opened stays mounted, so that closing it loses nothing. */
export function Tools({ reportUrl }: { reportUrl?: string }): ReactNode {
  const [shown, setShown] = useState<string>();
  const [opened, setOpened] = useState<string[]>([]);
  const row = useRef<HTMLDivElement>(null);

  function toggle(name: string): void {
    setShown(shown === name ? undefined : name);
    setOpened([...new Set([...opened, name])]);
  }

  function close(): void {
    row.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    setShown(undefined);
  }

  return (
    <div className="stack no-print">
      <Row ref={row} onClickCapture={ignoreSecondClick}>
        {tools.map(({ name, Icon }) => (
          <Button
            key={name}
            variant="transparent"
            size="sm"
            aria-expanded={shown === name}
            onClick={() => toggle(name)}
          >
            <Icon aria-hidden />
            {name}
          </Button>
        ))}
        {reportUrl && <a href={reportUrl}>Report a mistake</a>}
      </Row>
      {tools
        .filter(({ name }) => opened.includes(name))
        .map(({ name, Tool }) => (
          <section key={name} className="card stack tool-panel" aria-label={name} hidden={shown !== name}>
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
                <Notice tone="error">
                  This could not load. Check your connection, then reload the page.
                </Notice>
              }
            >
              <Suspense fallback={<Loading>{`Loading the ${name.toLowerCase()}`}</Loading>}>
                <Tool />
              </Suspense>
            </ErrorBoundary>
          </section>
        ))}
    </div>
  );
}

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin: -6px 0 0 -10px;
  color: var(--muted);

  [aria-expanded='true'] {
    color: var(--purple);
  }

  a {
    margin-left: auto;
    color: inherit;
    font-size: var(--paragraph-sm);
    font-weight: 400;
  }
`;
