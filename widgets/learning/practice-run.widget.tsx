import type { ReactNode } from 'react';
import type { RunState } from '#shared/learning/api.ts';
import { resultUrl } from '#shared/learning/urls.ts';
import { practiceRunWidget } from '#shared/learning/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { LinkButton } from '../ui/button.tsx';
import { RunPlayer } from './runs/run-player.tsx';
import { useReportUrl } from './runs/shown-question.ts';
import { useReloadAfterLeftovers } from './runs/use-run.ts';
import { Tools } from './tools/tools.tsx';

export const widget = defineWidget(practiceRunWidget, PracticeRun);

function PracticeRun({ run }: { run: RunState }): ReactNode {
  useReloadAfterLeftovers();
  return (
    <div className="stack">
      <RunPlayer run={run} resultLink={<LinkButton href={resultUrl(run)}>See my result</LinkButton>} />
      <Tools reportUrl={useReportUrl()} />
    </div>
  );
}
