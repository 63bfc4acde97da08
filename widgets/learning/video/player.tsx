import { type ReactNode, use, useRef, useState } from 'react';
import { styled } from 'styled-components';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { videoContentWidget } from '#shared/learning/widgets.ts';
import { Notice } from '../../ui/surfaces.tsx';
import { useCompletion } from '../activities/onward.tsx';
import { Recording } from '../recorder.ts';
import { Checkpoints } from './checkpoints.tsx';
import { Transcript } from './transcript.tsx';

const speeds = [0.75, 1, 1.25, 1.5, 2];
const secondsBetweenSaves = 10;

export function VideoPlayer({ activity, video, run }: PropsOf<typeof videoContentWidget>): ReactNode {
  const element = useRef<HTMLVideoElement>(null);
  const saved = useRef(video.resumeAt);
  const [time, setTime] = useState(video.resumeAt);
  const [hasEnded, setEnded] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [hasFailed, setFailed] = useState(false);
  const { saveVideoPosition } = use(Recording);
  const complete = useCompletion(activity.id);

  // Only the place is at stake, so a failure is let go.
  function savePlace({ currentTime, ended }: HTMLVideoElement): void {
    saved.current = currentTime;
    saveVideoPosition?.(activity.id, ended ? 0 : Math.floor(currentTime)).catch(() => {});
  }

  function follow(player: HTMLVideoElement): void {
    setTime(player.currentTime);
    setEnded(player.ended);
    if (Math.abs(player.currentTime - saved.current) >= secondsBetweenSaves) savePlace(player);
  }

  function change(changes: Partial<Pick<HTMLVideoElement, 'currentTime' | 'playbackRate'>>): void {
    if (element.current) Object.assign(element.current, changes);
  }

  return (
    <div className="stack">
      <h1>{activity.title}</h1>
      <Screen
        ref={element}
        src={`${video.url}#t=${video.resumeAt}`}
        controls
        playsInline
        preload="metadata"
        onTimeUpdate={({ currentTarget }) => follow(currentTarget)}
        onPause={({ currentTarget }) => savePlace(currentTarget)}
        onRateChange={({ currentTarget }) => setSpeed(currentTarget.playbackRate)}
        onEnded={() => void complete()}
        onError={() => setFailed(true)}
      >
        <track kind="captions" srcLang="en" label="English" src={video.captionsUrl} default />
      </Screen>
      {hasFailed && (
        <Notice tone="error">
          The video could not be played. Reload the page, or read the transcript below.
        </Notice>
      )}
      {run && (
        <Checkpoints run={run} times={video.checkpoints} time={hasEnded ? Infinity : time} player={element} />
      )}
      <Transcript cues={video.transcript} time={time} onSeek={(currentTime) => change({ currentTime })}>
        <Speed className="small">
          Speed
          <select
            className="control"
            value={speed}
            onChange={({ target }) => change({ playbackRate: Number(target.value) })}
          >
            {speeds.map((rate) => (
              <option key={rate} value={rate}>{`${rate}×`}</option>
            ))}
          </select>
        </Speed>
      </Transcript>
    </div>
  );
}

const Screen = styled.video`
  width: 100%;
  aspect-ratio: 16 / 9;
  border-radius: var(--radius-card);
  background: var(--eggplant);
`;

const Speed = styled.label`
  display: flex;
  gap: 8px;
  align-items: center;
  font-weight: 600;
  white-space: nowrap;
`;
