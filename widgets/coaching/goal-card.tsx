import type { ReactNode } from 'react';
import { minutesIn } from '#shared/coaching/minutes.ts';
import type { Week } from '#shared/coaching/schemas.ts';
import { creditsUrl } from '#shared/credits/urls.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/surfaces.tsx';

interface GoalCardProps {
  week: Week;
  minutes: number;
  onChange: () => void;
}

export function GoalCard({ week, minutes, onChange }: GoalCardProps): ReactNode {
  const items = [...week.doneEarlier, ...week.shares.flatMap((share) => share.items)];
  const [done, planned] = [minutesIn(items.filter(({ isDone }) => isDone)), minutesIn(items)];
  return (
    <Card
      title="Your goal"
      action={
        <Button variant="white" size="sm" onClick={onChange}>
          Change goal
        </Button>
      }
    >
      <div>
        <strong>{week.title}</strong>
        <p className="muted small">{`${minutes} minutes a week`}</p>
      </div>
      {planned > 0 && (
        <div className="stack tight">
          <progress value={done} max={planned} aria-label="Minutes done this week" />
          <p className="muted small">{`${done} of ${planned} planned minutes done`}</p>
        </div>
      )}
      <ul className="rows small" aria-label="Still needed">
        {week.missing.map((need) => (
          <li key={need}>{need}</li>
        ))}
      </ul>
      <p className="muted small">
        Estimated from <a href={creditsUrl}>your results</a>. Studying here earns no credits by itself.
      </p>
    </Card>
  );
}
