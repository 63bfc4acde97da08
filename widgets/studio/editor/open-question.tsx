import { ImagePlus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import type { ActivityDocument, QuestionEntry } from '#shared/studio/activity-fields.ts';
import { OptionsField } from '../../questions/editing/fields.tsx';
import { QuestionEditor } from '../../questions/question-editor.tsx';
import { Button } from '../../ui/button.tsx';
import { FieldRow, NumberField, TextField } from '../../ui/field.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { PictureDialog, pictureMarkdown } from '../rich-text/picture-dialog.tsx';

const grades = {
  achieved: 'Achieved, or step 1',
  merit: 'Merit, or step 2',
  excellence: 'Excellence, or step 3',
};

interface OpenQuestionProps {
  number: number;
  entry: QuestionEntry;
  /** Otherwise it is open only because it is the first. */
  isChosen: boolean;
  within: ActivityDocument['type'];
  onChange: (changes: Partial<QuestionEntry>) => void;
}

export function OpenQuestion({
  number,
  entry: { at, schedule = { grade: 'achieved', evidence: '' }, question },
  isChosen,
  within,
  onChange,
}: OpenQuestionProps): ReactNode {
  const picturing = useOpened();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isChosen) return;
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: 'start' });
  }, [isChosen]);
  const addPicture = (
    <Button variant="white" size="sm" onClick={() => picturing.open(true)}>
      <ImagePlus aria-hidden />
      Add a picture
    </Button>
  );
  return (
    <Top ref={top} tabIndex={-1}>
      <Card title={`Question ${number}`} action={addPicture}>
        {within === 'paper' && (
          <FieldRow>
            <OptionsField
              label="Grade"
              name="grade"
              options={grades}
              value={schedule.grade}
              onChange={(grade) => onChange({ schedule: { ...schedule, grade } })}
            />
            <TextField
              label="What a right answer shows"
              name="evidence"
              maxLength={300}
              value={schedule.evidence}
              onChange={(evidence) => onChange({ schedule: { ...schedule, evidence } })}
            />
          </FieldRow>
        )}
        {within === 'video' && <StopField at={at} onChange={(second) => onChange({ at: second })} />}
        <QuestionEditor
          isForPractice
          value={question}
          onChange={(changed) => onChange({ question: changed })}
        />
        {picturing.value && (
          <PictureDialog
            onSave={(picture) =>
              onChange({
                question: { ...question, stem: `${question.stem.trimEnd()}\n\n${pictureMarkdown(picture)}` },
              })
            }
            onClose={picturing.close}
          />
        )}
      </Card>
    </Top>
  );
}

function StopField({ at, onChange }: { at: number; onChange: (at: number) => void }): ReactNode {
  const [minutes, seconds] = [Math.floor(at / 60), Math.round(at % 60)];
  const stopAt = (second: number): void => onChange(Math.min(second, 86_400));
  return (
    <div className="columns">
      <NumberField
        label="Stop the video at minute"
        hint="A time past the end asks it when the video finishes."
        name="minutes"
        value={minutes}
        onChange={(typed) => stopAt(60 * typed + seconds)}
      />
      <NumberField
        label="And second"
        name="seconds"
        value={seconds}
        onChange={(typed) => stopAt(60 * minutes + Math.min(typed, 59))}
      />
    </div>
  );
}

const Top = styled.div`
  outline: 0;
  scroll-margin-top: 160px;
`;
