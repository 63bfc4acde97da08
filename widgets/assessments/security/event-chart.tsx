import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SecurityResults } from '#shared/assessments/security-api.ts';
import { formatTime } from '#shared/kit/dates.ts';
import { groupBy } from '#shared/kit/lists.ts';

const lanes = [
  { kind: 'focus-lost', label: 'Lost focus' },
  { kind: 'full-screen-left', label: 'Left full screen' },
  { kind: 'paste', label: 'Pasted' },
  { kind: 'device-changed', label: 'Changed device' },
] as const;

/** How often each thing happened, and when in the sitting. */
export function EventChart({ results }: { results: SecurityResults }): ReactNode {
  const { security, startedAt, events } = results;
  const endsAt = results.handedInAt ?? results.deadline;
  const length = Math.max(1, Date.parse(endsAt) - Date.parse(startedAt));
  const placeOf = (moment: string): string =>
    `${100 * Math.min(1, (Date.parse(moment) - Date.parse(startedAt)) / length)}%`;
  const eventsOf = groupBy(events, 'kind');
  return (
    <Chart>
      {lanes
        .filter(({ kind }) => kind !== 'full-screen-left' || security.asksFullScreen)
        .map(({ kind, label }) => (
          <Fragment key={kind}>
            <span>{label}</span>
            <strong>{eventsOf(kind).length}</strong>
            <Track aria-hidden>
              {eventsOf(kind).map(({ id, occurredAt }) => (
                <span key={id} style={{ left: placeOf(occurredAt) }} />
              ))}
            </Track>
          </Fragment>
        ))}
      <Ends className="muted" aria-hidden>
        <span>{formatTime(startedAt)}</span>
        <span>{formatTime(endsAt)}</span>
      </Ends>
    </Chart>
  );
}

const Chart = styled.div`
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr);
  gap: 8px 12px;
  align-items: center;
  font-size: var(--paragraph-sm);
`;

const Track = styled.div`
  position: relative;
  height: 20px;
  border-radius: 6px;
  background: var(--track);

  span {
    position: absolute;
    inset-block: 0;
    width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--purple);
  }
`;

const Ends = styled.div`
  display: flex;
  grid-column: 3;
  justify-content: space-between;
`;
