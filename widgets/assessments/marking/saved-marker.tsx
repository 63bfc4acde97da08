import type { ReactNode } from 'react';
import { markingApi, type Marks } from '#shared/assessments/marking-api.ts';
import type { AnswerGroup, AnswerToMark, MarkingOverview } from '#shared/assessments/marking-schemas.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { GivenAnswer } from '../../questions/given-answer.tsx';
import { call } from '../../runtime/api.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { finishAutosaves, useAutosave, type Versioned } from '../../runtime/use-autosave.ts';
import { Button } from '../../ui/button.tsx';
import { SaveState } from '../../ui/save-state.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { AnswerMarker } from './answer-marker.tsx';
import { marksChanged, useBank } from './use-marking.ts';

type Scripts = Omit<AnswerGroup['scripts'][number], 'name'>[];

/** A group is split when someone else has marked only some of it. */
type GroupMarks = Marks & { isSplit?: boolean };

const noMarks: Marks = { mark: null, comment: '', annotations: [] };

interface SavedMarkerProps {
  overview: MarkingOverview;
  answer: AnswerToMark;
  /** Every script with this answer, which all get its marking. */
  scripts: Scripts;
  name: string;
  hidesQuestion?: boolean;
}

/** Give it a key that changes with the answer's version and lateness, so that it starts from what is stored. */
export function SavedMarker({ overview, answer, scripts, ...shown }: SavedMarkerProps): ReactNode {
  const { id, classroomId, marking, canEdit } = overview;
  const { position } = answer;
  const saving = useAutosave<GroupMarks, Scripts>({
    draft: `marks:${scripts.map(({ responseId }) => responseId).join()}:${position}`,
    stored: {
      value: marksOf(answer),
      version: scripts.map(({ responseId, version }) => ({ responseId, version })),
    },
    async save(marks, versions) {
      await call(markingApi.markGroup, { id, position, scripts: versions, ...marks });
      marksChanged();
      return versions.map((script) => ({ ...script, version: script.version + 1 }));
    },
    reread: () => reread(classroomId, position, scripts),
  });

  function settle(keepsOwn: boolean): void {
    saving.settle(keepsOwn);
    marksChanged();
    if (!keepsOwn && saving.theirs?.isSplit) refresh(markingApi.question);
  }

  const isUntouched = saving.state === 'saved' && JSON.stringify(saving.value) === JSON.stringify(noMarks);
  return (
    <>
      {answer.late && <LateChange answer={answer} canEdit={canEdit} />}
      <AnswerMarker
        {...shown}
        answer={answer}
        method={marking}
        marks={saving.value}
        readOnly={!canEdit}
        bank={useBank()}
        onChange={saving.change}
      >
        {canEdit && !isUntouched && <SaveState saving={{ ...saving, settle }} describe={inWords} />}
        {answer.history.length > 0 && scripts.length === 1 && (
          <details className="disclosure small">
            <summary>History</summary>
            <p className="plain-text muted">{answer.history.join('\n')}</p>
          </details>
        )}
      </AnswerMarker>
    </>
  );
}

export function keyFor({ responseId, position, version, late }: AnswerToMark): string {
  return [responseId, position, version, late?.at].join();
}

function LateChange({
  answer: { responseId, position, question, late },
  canEdit,
}: {
  answer: AnswerToMark;
  canEdit: boolean;
}): ReactNode {
  const settling = useAction(
    (accept: boolean) =>
      finishAutosaves().then(() => call(markingApi.settleLate, { id: responseId, position, accept })),
    () => refresh(markingApi.overview, markingApi.script, markingApi.question),
  );
  return (
    <Notice tone="warning">
      <div className="stack">
        <strong>{`A change arrived after the deadline, on ${formatDeadline(late?.at ?? '')}. It may have been made in time while offline.`}</strong>
        <GivenAnswer
          label="The late answer"
          question={{ ...question, lastResponse: late?.answer ?? null, pieces: null, key: null }}
        />
        {canEdit && (
          <div className="cluster">
            <Button
              variant="white"
              size="sm"
              isBusy={settling.isPending}
              onClick={() => settling.mutate(true)}
            >
              Accept the late answer
            </Button>
            <Button variant="white" size="sm" onClick={() => settling.mutate(false)}>
              Decline it
            </Button>
          </div>
        )}
      </div>
    </Notice>
  );
}

/** Of a group, it shows the marking of a script that someone else changed. */
async function reread(
  classroomId: number,
  position: number,
  scripts: Scripts,
): Promise<Versioned<GroupMarks, Scripts>> {
  const answers = await Promise.all(
    scripts.map(async ({ responseId }) =>
      orNotFound((await call(markingApi.script, { id: classroomId, responseId })).answers[position]),
    ),
  );
  const newest = orNotFound(answers.toSorted((one, other) => other.version - one.version)[0]);
  const isSplit = answers.some(
    (answer) => JSON.stringify(marksOf(answer)) !== JSON.stringify(marksOf(newest)),
  );
  return {
    value: { ...marksOf(newest), ...(isSplit && { isSplit }) },
    version: answers.map(({ responseId, version }) => ({ responseId, version })),
  };
}

function marksOf({ handMark, comment, annotations }: AnswerToMark): Marks {
  return { mark: handMark, comment, annotations };
}

function inWords({ mark, comment, annotations, isSplit }: GroupMarks): string {
  const words = [comment, ...annotations.map(({ text }) => text)].filter(Boolean).map((text) => `“${text}”`);
  return `They gave ${isSplit ? 'some of these answers ' : ''}${mark ?? 'no mark'}${words.length > 0 ? `, and wrote ${words.join(' ')}` : ''}.`;
}
