import { type ReactNode, useMemo, useState } from 'react';
import { awardsFor } from '#shared/credits/awards.ts';
import type { StandardResult } from '#shared/credits/results.ts';
import { earnCreditsWidget } from '#shared/credits/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { Certificates, Courses, Entrance } from './awards.tsx';
import { Offers } from './offers.tsx';
import { OfficialResults, PracticeResults } from './results.tsx';
import { WhatIf } from './what-if.tsx';

export const widget = defineWidget(earnCreditsWidget, EarnCredits);

function EarnCredits({ record: first, catalogue, thisYear }: PropsOf<typeof earnCreditsWidget>): ReactNode {
  const [record, setRecord] = useState(first);
  const [supposed, setSupposed] = useState<StandardResult[]>([]);
  const awards = useMemo(
    () => (supposed.length > 0 ? awardsFor([...record.official, ...supposed]) : record.awards),
    [record, supposed],
  );
  const results = (
    <OfficialResults
      results={record.official}
      catalogue={catalogue}
      thisYear={thisYear}
      onChanged={setRecord}
    />
  );
  const isEmpty = record.official.length + supposed.length === 0;
  return (
    <div className="with-aside">
      <div className="stack">
        {isEmpty && results}
        {supposed.length > 0 && (
          <Notice tone="warning">These figures include your what-if grades, which are not saved.</Notice>
        )}
        <Certificates awards={awards} />
        <Entrance awards={awards} />
        {awards.courses.length > 0 && <Courses courses={awards.courses} />}
        {!isEmpty && results}
      </div>
      <div className="stack">
        <WhatIf
          catalogue={catalogue}
          thisYear={thisYear}
          real={record.awards}
          awards={awards}
          supposed={supposed}
          onChange={setSupposed}
        />
        <Offers offers={record.offers} onChanged={setRecord} />
        {record.practice.length > 0 && <PracticeResults results={record.practice} />}
        <p className="muted small">
          Fernpath awards no credits. These figures are estimates from the results on this page, and NZQA’s
          record is the official one.
        </p>
      </div>
    </div>
  );
}
