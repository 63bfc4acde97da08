import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { localDaysLater } from '#shared/kit/dates.ts';
import { localDate } from '#shared/kit/fields.ts';
import { theme } from '#shared/kit/theme.ts';
import { type Chart, metricsApi, metricsWidget } from '#shared/staff/metrics-api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { download } from '../runtime/download.ts';
import { useAction, useCall } from '../runtime/queries.ts';
import { useQueryValue } from '../runtime/use-address.ts';
import { BarChart } from '../ui/bar-chart.tsx';
import { BarList } from '../ui/bar-list.tsx';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(metricsWidget, Metrics);

type Period = Record<'after' | 'before', string>;

const colours = [theme.colours.purple, theme.colours.mintDark];

const isDate = (text: string | null): text is string => localDate.safeParse(text).success;
const daysLater = (date: string, days: number): string => localDaysLater(`${date}T00:00`, days).slice(0, 10);

function Metrics({ today }: { today: string }): ReactNode {
  const [askedFirst, setFirst] = useQueryValue('from');
  const [askedLast, setLast] = useQueryValue('to');
  const [first, last] = [askedFirst ?? daysLater(today, -55), askedLast ?? today];
  return (
    <div className="stack">
      <div className="cluster">
        <TextField type="date" label="From" name="from" max={today} value={first} onChange={setFirst} />
        <TextField type="date" label="To" name="to" max={today} value={last} onChange={setLast} />
      </div>
      {isDate(first) && isDate(last) && first <= last ? (
        <Charts after={first} before={daysLater(last, 1)} />
      ) : (
        <Notice tone="warning">Choose two dates, with the earlier one first.</Notice>
      )}
    </div>
  );
}

function Charts(period: Period): ReactNode {
  return (
    <Loaded query={useCall(metricsApi.charts, period)} what="the metrics">
      {(charts) => (
        <Grid>
          {charts.map((chart) => (
            <ChartCard key={chart.name} chart={chart} period={period} />
          ))}
        </Grid>
      )}
    </Loaded>
  );
}

function ChartCard({ chart, period }: { chart: Chart; period: Period }): ReactNode {
  const { name, title, headline, note, barHeading, series, bars } = chart;
  const saving = useAction(() => download(metricsApi.download, { ...period, chart: name }));
  const csv = (
    <Button
      variant="white"
      size="sm"
      aria-label={`${title} as CSV`}
      isBusy={saving.isPending}
      onClick={() => saving.mutate()}
    >
      <Download aria-hidden />
      CSV
    </Button>
  );
  const isFunnel = name === 'registration' || name === 'credits';
  const isEmpty = bars.every(({ values }) => values.every((value) => value === 0));
  return (
    <Card title={title} action={csv}>
      <div>
        <Headline>{isEmpty && name !== 'retention' ? 'None in this period' : headline}</Headline>
        <p className="muted small">{note}</p>
      </div>
      {!isEmpty && isFunnel && (
        <BarList bars={bars.map(({ label, values: [count = 0] }) => ({ label, count }))} />
      )}
      {!isEmpty && !isFunnel && (
        <BarChart
          label={`${title} in numbers`}
          barHeading={barHeading}
          series={series.map((each, index) => ({ name: each, colour: colours[index] ?? '' }))}
          bars={bars}
        />
      )}
    </Card>
  );
}

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr));
  gap: 20px;
`;

const Headline = styled.p`
  font-size: 24px;
  font-weight: 700;
`;
