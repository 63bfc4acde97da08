import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { fixesApi, type Fix } from '#shared/studio/fixes-api.ts';
import { fixesWidget } from '#shared/studio/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useCall } from '../runtime/queries.ts';
import { Loaded } from '../ui/loaded.tsx';
import { EmptyState } from '../ui/surfaces.tsx';
import { FixCard } from './fixes/fix-card.tsx';

export const widget = defineWidget(fixesWidget, Fixes);

function Fixes({ fixes: first }: { fixes: Fix[] }): ReactNode {
  return (
    <Loaded query={useCall(fixesApi.queue, {}, first)} what="the queue">
      {(fixes) =>
        fixes.length === 0 ? (
          <EmptyState
            icon={CircleCheck}
            title="Nothing to fix"
            text="Reported mistakes, drafts that fail their checks and questions that strong students get wrong all come here."
          />
        ) : (
          <div className="stack">
            {fixes.map((fix) => (
              <FixCard key={`${fix.activityId}/${fix.questionSlug}`} fix={fix} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}
