import { Camera, CameraOff, ListChecks, Maximize } from 'lucide-react';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { styled } from 'styled-components';
import { hasSecurity, type Security } from '#shared/assessments/schemas.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { Button } from '../../ui/button.tsx';
import { startEventLog } from './event-log.ts';
import { type SnapshotSource, useSnapshots } from './use-snapshots.ts';

export function SecurityWatcher({
  responseId,
  security,
}: {
  responseId: number;
  security: Security;
}): ReactNode {
  const { asksFullScreen, logsEvents, snapshots } = security;

  useEffect(
    () => (logsEvents ? startEventLog(responseId, asksFullScreen) : undefined),
    [responseId, logsEvents, asksFullScreen],
  );

  if (!hasSecurity(security)) return null;
  return (
    <Bar aria-label="Security">
      {logsEvents && (
        <Item>
          <ListChecks aria-hidden />
          Leaving this page and pasting are logged
        </Item>
      )}
      {asksFullScreen && <FullScreenOffer />}
      {snapshots !== 'none' && <SnapshotChoice key={responseId} responseId={responseId} source={snapshots} />}
    </Bar>
  );
}

function FullScreenOffer(): ReactNode {
  const isFullScreen = useSyncExternalStore(onFullScreenChange, () => Boolean(document.fullscreenElement));

  useEffect(
    () => () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    },
    [],
  );

  if (isFullScreen || !document.fullscreenEnabled) return null;
  return (
    <Item>
      <Maximize aria-hidden />
      Your teacher asks for full screen
      <Button
        variant="white"
        size="sm"
        onClick={() => void document.documentElement.requestFullscreen().catch(() => {})}
      >
        Go full screen
      </Button>
    </Item>
  );
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

function SnapshotChoice({ responseId, source }: { responseId: number; source: SnapshotSource }): ReactNode {
  const { state, allow, stop } = useSnapshots(responseId, source);
  const name = source === 'screen' ? 'Screen snapshots' : 'Camera snapshots';
  const words = {
    asking: `May we take a ${source} snapshot each minute? Your teachers can see them for ${securityLimits.snapshotDays} days. It is fine to say no.`,
    starting: 'Waiting for your browser to allow it',
    on: `${name} are on`,
    off: `${name} are off`,
    failed: `${name} could not start. You can carry on without them.`,
  };
  const isOn = state === 'on';
  return (
    <Item>
      {isOn ? <Camera aria-hidden /> : <CameraOff aria-hidden />}
      <Words aria-live="polite">{words[state]}</Words>
      <Button variant="white" size="sm" isBusy={state === 'starting'} onClick={isOn ? stop : allow}>
        {isOn ? 'Stop snapshots' : 'Allow snapshots'}
      </Button>
      {(state === 'asking' || state === 'starting') && (
        <Button variant="white" size="sm" onClick={stop}>
          No thanks
        </Button>
      )}
      {isOn && (
        <Indicator className="badge" data-tone="warning" aria-hidden>
          <Camera /> Snapshots on
        </Indicator>
      )}
    </Item>
  );
}

const Bar = styled.section`
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
  padding: 8px 16px;
  border-radius: var(--radius-control);
  background: var(--purple-tint);
  color: var(--eggplant);
  font-size: var(--paragraph-sm);

  &:empty {
    display: none;
  }
`;

const Item = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  min-height: 32px;
`;

const Words = styled.span`
  max-width: calc(100% - 24px);
`;

/** Stays in view however far the paper is scrolled. */
const Indicator = styled.span`
  position: fixed;
  bottom: 8px;
  left: 8px;
  z-index: ${({ theme }) => theme.zIndex.overlay};
  box-shadow: var(--shadow-floating);
  pointer-events: none;

  .lucide {
    vertical-align: -3px;
  }
`;
