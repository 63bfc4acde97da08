import { Calculator as CalculatorIcon, ChartSpline } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { unique } from '#shared/kit/lists.ts';
import { onDemand } from '../../runtime/on-demand.tsx';
import { Button, ignoreSecondClick } from '../../ui/button.tsx';
import { Loading } from '../../ui/loader.tsx';
import { useSignal } from '../../ui/signal.ts';
import { Panel, shownPanel, togglePanel } from './panel.tsx';

const tools = [
  {
    name: 'Calculator',
    Icon: CalculatorIcon,
    Tool: onDemand(
      async () => (await import('./calculator.tsx')).Calculator,
      <Loading>Loading the calculator</Loading>,
    ),
  },
  {
    name: 'Grapher',
    Icon: ChartSpline,
    Tool: onDemand(
      async () => (await import('./grapher.tsx')).Grapher,
      <Loading>Loading the grapher</Loading>,
    ),
  },
];

/** The row under a question. A tool that has been opened stays mounted, so that closing it loses nothing. */
export function Tools({ reportUrl }: { reportUrl?: string }): ReactNode {
  const shown = useSignal(shownPanel);
  const [opened, setOpened] = useState<string[]>([]);

  function toggle(name: string): void {
    togglePanel(name);
    setOpened(unique([...opened, name]));
  }

  return (
    <div className="stack no-print">
      <Row onClickCapture={ignoreSecondClick}>
        {tools.map(({ name, Icon }) => (
          <Button
            key={name}
            variant="transparent"
            size="sm"
            data-opens={name}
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
          <Panel key={name} name={name}>
            <Tool />
          </Panel>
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
