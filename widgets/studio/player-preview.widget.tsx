import { type ReactNode, useState } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { GivenAnswer, MarkedAnswer, PlayableActivity, RunUpdate } from '#shared/learning/api.ts';
import { quizScore } from '#shared/learning/progress.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { editorUrl } from '#shared/studio/urls.ts';
import { playerPreviewWidget } from '#shared/studio/widgets.ts';
import { Activity } from '../learning/activities/activity.tsx';
import { type Recorder, Recording } from '../learning/recorder.ts';
import { RunPlayer } from '../learning/runs/run-player.tsx';
import { Tools } from '../learning/tools/tools.tsx';
import { VideoPlayer } from '../learning/video/player.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Button } from '../ui/button.tsx';

export const widget = defineWidget(playerPreviewWidget, PlayerPreview);

function PlayerPreview({
  activity,
  html,
}: PropsOf<typeof playerPreviewWidget> & { html: string }): ReactNode {
  const [recorder] = useState(() => forgetful(activity));
  const { video, run } = activity;
  return (
    <Recording value={recorder}>
      <div className="stack">
        {video && <VideoPlayer activity={activity} video={video} run={run} />}
        <Activity
          activity={activity}
          notesHtml={html}
          next={{ title: 'Back to the editor', url: editorUrl(activity) }}
        >
          {run && (
            <RunPlayer
              run={run}
              result={({ questions }) => (
                <div className="stack start">
                  <h2>{`A student would score ${quizScore(questions.map(({ outcome }) => outcome)) ?? 0}%`}</h2>
                  <Button onClick={() => location.reload()}>Try it again</Button>
                </div>
              )}
            />
          )}
        </Activity>
        <Tools />
      </div>
    </Recording>
  );
}

/** The server keeps nothing of a preview, so each call tells it all that has happened to the question. */
function forgetful({ id, run }: PlayableActivity): Recorder {
  const played = new Map<number, { responses: GivenAnswer['response'][]; hintsUsed: number }>();

  async function play(
    position: number,
    { response, hintsUsed }: Partial<GivenAnswer> & { hintsUsed?: number },
  ): Promise<MarkedAnswer> {
    const before = played.get(position) ?? { responses: [], hintsUsed: 0 };
    const after = {
      responses: response === undefined ? before.responses : [...before.responses, response],
      hintsUsed: hintsUsed ?? before.hintsUsed,
    };
    const marked = await call(editingApi.tryQuestion, { id, position, seed: run?.id ?? 1, ...after });
    if (!marked.advice) played.set(position, after);
    return marked;
  }

  const asUpdate = (marked: MarkedAnswer): RunUpdate => ({
    ...marked,
    progress: null,
    mastery: null,
    following: null,
  });
  return {
    keepsNothing: true,
    answer: async ({ position }, given) => asUpdate(await play(position, given)),
    hint: async ({ position }, hintsUsed) => (await play(position, { hintsUsed })).question,
    async selfMark({ position }, selfGrade) {
      const { question } = await play(position, {});
      return asUpdate({ question: { ...question, selfGrade, outcome: 'self-marked' }, advice: null });
    },
  };
}
