import type { ReactNode } from 'react';
import { resultBadge } from '#shared/assessments/results.ts';
import { formatWeekday } from '#shared/kit/dates.ts';
import type { Week } from '#shared/parents/schemas.ts';
import { coverInWords, secureMeaning, timeInWords, timeMethod } from '#shared/parents/wording.ts';
import { BarChart } from '../ui/bar-chart.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { Credits, NceaGuide } from './credits.tsx';

const gradeTones = { Achieved: 'achieved', Merit: 'merit', Excellence: 'excellence' } as const;

/** The parent's page and the student's both draw this, so that the two cannot differ. */
export function ChildWeek({ week }: { week: Week }): ReactNode {
  const title = `${week.firstName}’s week`;
  return (
    <section className="stack" aria-label={title}>
      <div>
        <h2 className="section-title">{title}</h2>
        <p className="muted">{[timeInWords(week), coverInWords(week)].filter(Boolean).join(' ')}</p>
      </div>
      <div className="with-aside">
        <div className="stack">
          <Time {...week} />
          <Due {...week} />
          <Secured {...week} />
        </div>
        <div className="stack">
          <Credits {...week} />
          <Results {...week} />
        </div>
      </div>
      <NceaGuide />
    </section>
  );
}

function Time({ days }: Week): ReactNode {
  return (
    <Card title="Minutes of practice">
      {days.some(({ minutes }) => minutes > 0) ? (
        <BarChart
          label="Minutes each day"
          barHeading="Day"
          series={[{ name: 'Minutes', colour: 'var(--mint-dark)' }]}
          bars={days.map(({ startsAt, minutes }) => ({
            label: formatWeekday(startsAt).slice(0, 3),
            values: [minutes],
          }))}
        />
      ) : (
        <p>None in the last 7 days.</p>
      )}
      <p className="muted small">{timeMethod}</p>
    </Card>
  );
}

function Due({ due }: Week): ReactNode {
  return (
    <Card title="Work due">
      {due.length === 0 && <p>Nothing from teachers is waiting on Fernpath.</p>}
      <ul className="rows">
        {due.map(({ title, detail, isOverdue }, index) => (
          <Row key={index} title={title} detail={detail}>
            {isOverdue && <Badge tone="error">Overdue</Badge>}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Secured({ secured }: Week): ReactNode {
  return (
    <Card title="Skills made secure">
      {secured.length === 0 && <p>No new ones in the last 7 days.</p>}
      <ul className="rows">
        {secured.map(({ skill, standard, grade }, index) => (
          <Row key={index} title={skill} detail={standard}>
            <Badge tone={gradeTones[grade as keyof typeof gradeTones]}>{grade}</Badge>
          </Row>
        ))}
      </ul>
      <p className="muted small">{secureMeaning}</p>
    </Card>
  );
}

function Results({ results }: Week): ReactNode {
  return (
    <Card title="Released results">
      <ul className="rows">
        {results.map(({ title, detail, result }, index) => (
          <Row key={index} title={title} detail={detail}>
            <Badge tone={resultBadge(result).tone}>{resultBadge(result).words}</Badge>
          </Row>
        ))}
      </ul>
      <p className={results.length === 0 ? undefined : 'muted small'}>
        {results.length === 0
          ? 'Teachers have released none in the last two weeks.'
          : 'Marked by teachers in the last two weeks. A practice assessment earns no credits.'}
      </p>
    </Card>
  );
}
