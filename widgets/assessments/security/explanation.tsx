import type { ReactNode } from 'react';
import { hasSecurity, type Security } from '#shared/assessments/schemas.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { Card, Row } from '../../ui/surfaces.tsx';

export function SecurityExplanation({ security }: { security: Security }): ReactNode {
  if (!hasSecurity(security)) return null;
  const { asksFullScreen, logsEvents, snapshots } = security;
  const isRecorded = logsEvents || snapshots !== 'none';
  return (
    <Card title={isRecorded ? 'What is recorded while you sit this' : 'Full screen'}>
      <ul className="rows">
        {asksFullScreen && (
          <Row
            title="You are asked to use full screen"
            detail={`You can still answer without it. Leaving it is ${logsEvents ? 'logged' : 'not recorded'}.`}
          />
        )}
        {logsEvents && (
          <Row
            title="A log is kept"
            detail="It shows when you leave this page and come back, when you paste and how many characters (never the text), and which kind of device you use and when that changes. The log cannot see your other tabs or apps. It is kept with your answers, and deleted with your account."
          />
        )}
        {snapshots !== 'none' && (
          <Row
            title={`Snapshots ${snapshots === 'screen' ? 'of your screen' : 'from your camera'}, only if you allow them`}
            detail={`One small picture a minute of ${snapshots === 'screen' ? 'whatever you share' : 'what your camera sees'}, with no sound. A sign shows while they are on. You can say no, or stop at any time, and still sit the whole assessment. Each picture is deleted ${securityLimits.snapshotDays} days after it is taken.`}
          />
        )}
        {isRecorded && (
          <Row
            title="Only this class’s teachers see it, and it is never an automatic penalty"
            detail="Nothing here changes a mark. Your teachers are told that a notification or a screen reader can look like leaving the page."
          />
        )}
      </ul>
    </Card>
  );
}
