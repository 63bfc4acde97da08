import { useEffect, useRef, useState } from 'react';
import { securityApi } from '#shared/assessments/security-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { call } from '../../runtime/api.ts';

export type SnapshotSource = 'screen' | 'camera';

interface Snapshots {
  state: 'asking' | 'starting' | 'on' | 'off' | 'failed';
  allow: () => void;
  stop: () => void;
}

const longestCall = 20 * second;

/** Nothing is captured until the student has allowed it, on this page and in their browser's own prompt. */
export function useSnapshots(id: number, source: SnapshotSource): Snapshots {
  const [state, setState] = useState<Snapshots['state']>('asking');
  const capture = useRef<AbortController>(null);

  useEffect(() => () => capture.current?.abort(), []);

  function stop(): void {
    capture.current?.abort();
    setState('off');
    // Whether or not this arrives, the capture has ended.
    call(securityApi.consent, { id, isGiven: false }).catch(() => {});
  }

  async function allow(): Promise<void> {
    const attempt = new AbortController();
    const { signal } = attempt;
    capture.current = attempt;
    setState('starting');
    try {
      const video = await openVideo(source, signal, stop);
      await call(securityApi.consent, { id, isGiven: true }, { signal });
      signal.throwIfAborted();
      setState('on');
      sendRegularly(id, video, signal, stop);
    } catch {
      if (!signal.aborted) setState('failed');
      attempt.abort();
    }
  }

  return { state, allow: () => void allow(), stop };
}

async function openVideo(
  source: SnapshotSource,
  signal: AbortSignal,
  onEnded: () => void,
): Promise<HTMLVideoElement> {
  const wanted = { video: { frameRate: 5 }, audio: false };
  const { mediaDevices } = navigator;
  const stream = await (source === 'screen'
    ? mediaDevices.getDisplayMedia(wanted)
    : mediaDevices.getUserMedia(wanted));
  for (const track of stream.getTracks()) {
    if (signal.aborted) track.stop();
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', onEnded, { signal });
  }
  signal.throwIfAborted();
  const video = Object.assign(document.createElement('video'), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  });
  await video.play();
  return video;
}

function sendRegularly(
  id: number,
  video: HTMLVideoElement,
  signal: AbortSignal,
  onRefused: () => void,
): void {
  async function send(): Promise<void> {
    try {
      const file = await frameOf(video);
      if (file && !signal.aborted)
        await call(securityApi.addSnapshot, { id, file }, { signal: AbortSignal.timeout(longestCall) });
    } catch (error) {
      // Any other failure costs only this snapshot.
      if (error instanceof Refusal && [403, 409].includes(error.status) && !signal.aborted) onRefused();
    }
  }
  const timer = setInterval(() => void send(), securityLimits.snapshotEvery);
  signal.addEventListener('abort', () => clearInterval(timer));
  void send();
}

async function frameOf(video: HTMLVideoElement): Promise<File | null> {
  const { videoWidth, videoHeight } = video;
  const scale = Math.min(1, securityLimits.snapshotSide / Math.max(videoWidth, videoHeight));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: videoWidth * scale,
    height: videoHeight * scale,
  });
  canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height);
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.7));
  return image && new File([image], 'snapshot.jpg');
}
