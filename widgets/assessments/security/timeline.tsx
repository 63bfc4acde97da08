import {
  Camera,
  CameraOff,
  ClipboardPaste,
  Flag,
  LogOut,
  type LucideIcon,
  Maximize,
  Minimize,
  MonitorSmartphone,
  Play,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SecurityEvent, SecurityResults } from '#shared/assessments/security-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { formatTime, second } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { Card, Notice } from '../../ui/surfaces.tsx';
import { EventChart } from './event-chart.tsx';

interface Entry {
  at: string;
  icon: LucideIcon;
  text: string;
}

export function Timeline({ results }: { results: SecurityResults }): ReactNode {
  const { security, startedAt, events } = results;
  return (
    <Card title="Timeline">
      {security.logsEvents ? (
        <EventChart results={results} />
      ) : (
        <p className="muted">This sitting did not log focus, pasting or devices.</p>
      )}
      {events.length >= securityLimits.eventsPerScript && (
        <Notice tone="warning">
          The log filled up at {counted(events.length, 'event')}, so later ones are missing.
        </Notice>
      )}
      <ol className="rows">
        {entriesOf(results).map(({ at, icon: Icon, text }, index) => (
          <li key={index}>
            <What>
              <Icon aria-hidden />
              {text}
            </What>
            <When dateTime={at}>
              {formatTime(at)} · {Math.floor(secondsBetween(startedAt, at) / 60)} min in
            </When>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function entriesOf(results: SecurityResults): Entry[] {
  const { startedAt, handedInAt, events, sessions } = results;
  const device = sessions[0]?.device;
  const entries = [
    { at: startedAt, icon: Play, text: device ? `Started, in ${device}` : 'Started' },
    ...events.flatMap((event) => {
      const described = describe(event, results);
      return described ? [{ at: event.occurredAt, ...described }] : [];
    }),
  ];
  return handedInAt ? [...entries, { at: handedInAt, icon: Flag, text: 'Handed in' }] : entries;
}

function describe(event: SecurityEvent, { events, sessions }: SecurityResults): Omit<Entry, 'at'> | null {
  switch (event.kind) {
    case 'focus-lost':
      return { icon: LogOut, text: `The page lost focus${timeAway(event, events)}` };
    case 'focus-regained':
      return null;
    case 'full-screen-entered':
      return { icon: Maximize, text: 'Went full screen' };
    case 'full-screen-left':
      return { icon: Minimize, text: 'Left full screen' };
    case 'paste':
      return {
        icon: ClipboardPaste,
        text: event.characters
          ? `Pasted ${counted(event.characters, 'character')}`
          : 'Pasted something other than text',
      };
    case 'device-changed': {
      const device = sessions.find(({ id }) => id === event.sessionId)?.device;
      return {
        icon: MonitorSmartphone,
        text: `Changed device or signed in again${device ? `: ${device}` : ''}`,
      };
    }
    case 'snapshots-allowed':
      return { icon: Camera, text: 'Allowed snapshots' };
    case 'snapshots-stopped':
      return { icon: CameraOff, text: 'Stopped snapshots' };
  }
}

/** Blank if no return was logged, as when the page was reloaded or closed. */
function timeAway(lost: SecurityEvent, events: SecurityEvent[]): string {
  const next = events
    .slice(events.indexOf(lost) + 1)
    .find(({ kind, sessionId }) => kind.startsWith('focus') && sessionId === lost.sessionId);
  if (next?.kind !== 'focus-regained') return '';
  const seconds = Math.max(1, secondsBetween(lost.occurredAt, next.occurredAt));
  return ` for ${seconds < 120 ? counted(seconds, 'second') : counted(Math.round(seconds / 60), 'minute')}`;
}

function secondsBetween(earlier: string, later: string): number {
  return Math.max(0, Math.round((Date.parse(later) - Date.parse(earlier)) / second));
}

const What = styled.span`
  display: flex;
  gap: 12px;
  align-items: center;

  .lucide {
    color: var(--purple);
  }
`;

const When = styled.time`
  flex: none;
  color: var(--muted);
  font-size: var(--paragraph-sm);
`;
