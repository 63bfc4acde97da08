import { type ReactNode, useState } from 'react';
import { smallestGroup } from '#shared/pathways/privacy.ts';
import type { Interest } from '#shared/pathways/recruiters-api.ts';
import { recruiterStudentsUrl } from '#shared/pathways/urls.ts';
import { recruiterDashboardWidget } from '#shared/pathways/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { BarList } from '../ui/bar-list.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Pills } from '../ui/pills.tsx';
import { Card } from '../ui/surfaces.tsx';

const breakdowns: [keyof Interest, string][] = [
  ['studyAreas', 'By study area'],
  ['subjects', 'By subject enjoyed'],
  ['regions', 'By region'],
  ['years', 'By year'],
];

const orders = ['Largest first', 'By name'].map((label) => ({ value: label, label }));

export const widget = defineWidget(recruiterDashboardWidget, function RecruiterDashboard({ interest }) {
  const [order, setOrder] = useState('Largest first');
  const sorted = (groups: Interest['years']): Interest['years'] =>
    order === 'By name'
      ? groups.toSorted((first, second) =>
          first.label.localeCompare(second.label, 'en-NZ', { numeric: true }),
        )
      : groups;
  return (
    <div className="stack">
      <div className="spread">
        <Pills label="Order" options={orders} value={order} onChange={setOrder} />
        <LinkButton href={recruiterStudentsUrl}>See who opted in</LinkButton>
      </div>
      {[breakdowns.slice(0, 2), breakdowns.slice(2)].map((pair, index) => (
        <div key={index} className="columns wide">
          {pair.map(([name, title]) => (
            <Breakdown key={name} title={title} groups={sorted(interest[name])} />
          ))}
        </div>
      ))}
      <p className="muted small">{`Counts of students with a career profile. A group under ${smallestGroup} is hidden, and so is one that would give it away.`}</p>
    </div>
  );
});

function Breakdown({ title, groups }: { title: string; groups: Interest['years'] }): ReactNode {
  return (
    <Card title={title}>
      {groups.length === 0 && <p className="muted">No group is large enough to show yet.</p>}
      <BarList bars={groups} />
    </Card>
  );
}
