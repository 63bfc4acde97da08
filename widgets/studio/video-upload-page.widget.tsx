import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { mediaUrl, videoAdvice } from '#shared/curriculum/media.ts';
import { limits } from '#shared/kit/limits.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { type OpenDraft, videoUploadWidget } from '#shared/studio/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Uploader } from '../runtime/uploader.tsx';
import type { Destination } from '../runtime/uploads.ts';
import { Card } from '../ui/surfaces.tsx';
import { ActivityText } from './editor/activity-text.tsx';
import { EditorFrame } from './editor/editor-frame.tsx';
import { Questions } from './editor/questions.tsx';
import type { DocumentProps } from './editor/use-document.ts';
import { sendInParts, sizeProblem } from './send-in-parts.ts';

export const widget = defineWidget(videoUploadWidget, ({ activity }: { activity: OpenDraft }) => (
  <EditorFrame activity={activity}>{(props) => <VideoFields {...props} />}</EditorFrame>
));

function VideoFields(props: DocumentProps): ReactNode {
  const { video, captions } = props.document;
  const player = useRef<HTMLVideoElement>(null);
  const videos: Destination = {
    name: 'video',
    accepted: ['video/*'],
    // The server has the last word. This only saves sending a large file that it is sure to refuse.
    judge: (file) =>
      /\.(avi|wmv|mkv|flv|mpe?g)$/i.test(file.name)
        ? `Browsers cannot play this kind of file. ${videoAdvice}`
        : sizeProblem(file, limits.videoBytes),
    async send(file, transfer) {
      const { name } = await call(editingApi.finishVideo, { parts: await sendInParts(file, transfer) });
      props.change({ video: name });
    },
  };
  const captionFiles: Destination = {
    name: 'captions',
    accepted: ['.vtt', '.srt'],
    judge: (file) => sizeProblem(file, limits.listBytes),
    send: async (file, transfer) =>
      props.change({ captions: (await call(editingApi.uploadCaptions, { file }, transfer)).name }),
  };
  return (
    <>
      <Card title="Video">
        <div className="columns wide">
          {video && (
            <Screen
              key={`${video}${captions}`}
              ref={player}
              src={mediaUrl(video)}
              controls
              playsInline
              preload="metadata"
            >
              <track
                kind="captions"
                srcLang="en"
                label="English"
                src={captions ? mediaUrl(captions) : undefined}
                default
              />
            </Screen>
          )}
          <div className="stack">
            <Uploader
              label={video ? 'Replace the video' : 'Choose a video'}
              hint="MP4 or WebM, up to 2 GB. If the connection drops, it carries on from where it stopped."
              destination={videos}
              room={1}
            />
            <Uploader
              label={captions ? 'Replace the captions' : 'Choose captions'}
              hint="WebVTT or SRT. Every video needs them, and they make its transcript."
              destination={captionFiles}
              room={1}
            />
          </div>
        </div>
      </Card>
      <ActivityText {...props} />
      <Questions {...props} secondNow={() => Math.max(1, Math.round(player.current?.currentTime ?? 0))} />
    </>
  );
}

const Screen = styled.video`
  width: 100%;
  aspect-ratio: 16 / 9;
  border-radius: var(--radius-card);
  background: var(--eggplant);
`;
