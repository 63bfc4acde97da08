import { type ReactNode, useState } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { MarkingOverview, ScriptToMark } from '#shared/assessments/marking-schemas.ts';
import { gradeWording, resultBadge, resultInWords } from '#shared/assessments/results.ts';
import { type GradeSlug, gradeSlugs } from '#shared/assessments/schemas.ts';
import { call } from '../../runtime/api.ts';
import { useQueryValue, useSettledAddress } from '../../runtime/use-address.ts';
import { useAutosave, type Versioned } from '../../runtime/use-autosave.ts';
import { SelectField, TextAreaField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { SaveState } from '../../ui/save-state.tsx';
import { Badge, Card, Notice } from '../../ui/surfaces.tsx';
import { NothingToMark } from './nothing-to-mark.tsx';
import { keyFor, SavedMarker } from './saved-marker.tsx';
import { Stepper } from './stepper.tsx';
import { goToNextStop, useFirstStop } from './stops.ts';
import { type MarkingProps, marksChanged, useFreshMarks } from './use-marking.ts';

type Overall = Pick<ScriptToMark, 'grade' | 'comment'>;

export function ByStudent({
  overview,
  nameOf,
  inOrder,
  onFinish,
}: MarkingProps & { onFinish: () => void }): ReactNode {
  const scripts = overview.scripts.filter(({ state }) => state !== 'sitting').sort(inOrder);
  const [asked, setAsked] = useQueryValue('script');
  const [firstToMark] = useState(
    () => (scripts.find(({ state }) => state === 'to-mark') ?? scripts[0])?.responseId,
  );
  const index = Math.max(
    0,
    scripts.findIndex(({ responseId }) => responseId === Number(asked ?? firstToMark)),
  );
  const current = scripts[index];
  useSettledAddress('script', current?.responseId.toString());
  if (!current) return <NothingToMark />;
  const picker = (
    <select
      className="control"
      aria-label="Script"
      value={current.responseId}
      onChange={({ target }) => setAsked(target.value)}
    >
      {scripts.map(({ responseId, state }) => (
        <option
          key={responseId}
          value={responseId}
        >{`${nameOf(responseId)}${state === 'to-mark' ? ' (to mark)' : ''}`}</option>
      ))}
    </select>
  );
  const status = (
    <>
      <span className="muted small">{`Script ${index + 1} of ${scripts.length}`}</span>
      <Badge tone={resultBadge(current.result).tone}>{resultInWords(current.result)}</Badge>
    </>
  );
  return (
    <Stepper
      noun="script"
      index={index}
      count={scripts.length}
      picker={picker}
      status={status}
      onGo={(next) => setAsked(String(scripts[next]?.responseId))}
      onFinish={onFinish}
    >
      {current.state === 'released' && (
        <Notice>This script is released, so the student sees any change at once.</Notice>
      )}
      {overview.marking === 'holistic' && (
        <Notice>
          <span className="plain-text">{`${overview.schedule.join('\n')}\nGive the grade below the last question.`}</span>
        </Notice>
      )}
      <Script overview={overview} responseId={current.responseId} />
    </Stepper>
  );
}

function Script({ overview, responseId }: { overview: MarkingOverview; responseId: number }): ReactNode {
  return (
    <Loaded
      query={useFreshMarks(markingApi.script, { id: overview.classroomId, responseId })}
      what="the script"
    >
      {(script) => (
        <>
          {script.answers.map((answer) => (
            <Card key={keyFor(answer)} title={`Question ${answer.position + 1}`}>
              <SavedMarker
                overview={overview}
                answer={answer}
                scripts={[answer]}
                name={`question ${answer.position + 1}`}
              />
            </Card>
          ))}
          <WholeScript key={script.id} overview={overview} script={script} />
        </>
      )}
    </Loaded>
  );
}

function WholeScript({
  overview: { classroomId, schedule, canEdit },
  script,
}: {
  overview: MarkingOverview;
  script: ScriptToMark;
}): ReactNode {
  const versioned = ({ grade, comment, version }: ScriptToMark): Versioned<Overall, number> => ({
    value: { grade, comment },
    version,
  });
  const saving = useAutosave({
    draft: `overall:${script.id}`,
    stored: versioned(script),
    async save(overall, version) {
      const saved = await call(markingApi.save, {
        id: script.id,
        marking: { overall: { ...overall, version } },
      });
      marksChanged();
      return saved.version;
    },
    reread: async () => versioned(await call(markingApi.script, { id: classroomId, responseId: script.id })),
  });
  const { value, change } = saving;
  useFirstStop();
  return (
    <Card title="The whole script">
      {schedule.length > 0 && <p className="plain-text">{schedule.join('\n')}</p>}
      {script.marking === 'holistic' && (
        <GradeField
          isCapped={script.isResubmission}
          disabled={!canEdit}
          value={value.grade}
          onChange={(grade) => change({ ...value, grade })}
        />
      )}
      <TextAreaField
        label="Overall comment"
        name="comment"
        rows={3}
        maxLength={4000}
        readOnly={!canEdit}
        value={value.comment}
        onChange={(comment) => change({ ...value, comment })}
      />
      {canEdit && (
        <SaveState
          saving={saving}
          describe={({ grade, comment }) => `${grade ? `${gradeWording[grade].words}. ` : ''}${comment}`}
        />
      )}
    </Card>
  );
}

export function GradeField({
  isCapped,
  disabled,
  value,
  onChange,
}: {
  isCapped?: boolean;
  disabled?: boolean;
  value: GradeSlug | null;
  onChange: (grade: GradeSlug | null) => void;
}): ReactNode {
  return (
    <SelectField
      label="Grade"
      hint={isCapped ? 'This is a resubmission, which can reach Achieved.' : undefined}
      name="grade"
      data-stop
      disabled={disabled}
      value={value ?? ''}
      onKeyDown={goToNextStop}
      onChange={(slug) => onChange(gradeSlugs.find((each) => each === slug) ?? null)}
    >
      <option value="">Choose a grade</option>
      {gradeSlugs.slice(0, isCapped ? 2 : undefined).map((slug) => (
        <option key={slug} value={slug}>
          {gradeWording[slug].words}
        </option>
      ))}
    </SelectField>
  );
}
