import type { ReactNode } from 'react';
import { coachingApi } from '#shared/coaching/api.ts';
import {
  type CoachingView,
  goalGrades,
  type GoalSettings,
  gradeNames,
  weeklyMinutes,
} from '#shared/coaching/schemas.ts';
import { refresh } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { RadioGroup } from '../ui/choices.tsx';
import { NumberField, SelectField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { toast } from '../ui/toasts.tsx';

const kinds: { value: GoalSettings['kind']; label: string }[] = [
  { value: 'certificate', label: 'An NCEA level' },
  { value: 'certificate-endorsement', label: 'Certificate endorsement' },
  { value: 'course-endorsement', label: 'Course endorsement' },
  { value: 'university-entrance', label: 'University Entrance' },
];

const firstGoal: GoalSettings = {
  kind: 'certificate',
  level: 2,
  grade: 'merit',
  subjectId: null,
  minutes: 120,
};

export function GoalDialog({
  goal,
  subjects,
  onClose,
}: Pick<CoachingView, 'goal' | 'subjects'> & { onClose: () => void }): ReactNode {
  const form = useForm(coachingApi.saveGoal, goal ?? firstGoal, {
    onSuccess() {
      onClose();
      refresh(coachingApi.read);
      toast('Goal saved');
    },
  });
  const { kind, level, grade, subjectId } = form.values;
  const isCourse = kind === 'course-endorsement';
  const grades = goalGrades.slice(isCourse ? 0 : 1).map((value) => ({ value, label: gradeNames[value] }));
  return (
    <FormDialog title="Your goal" action="Plan my week" form={form} onClose={onClose}>
      <RadioGroup
        legend="Aim for"
        options={kinds}
        {...form.field('kind')}
        onChange={(chosen) => form.change({ kind: chosen, grade: grade === 'achieved' ? 'merit' : grade })}
      />
      {kind.startsWith('certificate') && (
        <RadioGroup
          legend="Level"
          name="level"
          options={['1', '2', '3'].map((value) => ({ value, label: value }))}
          value={String(level)}
          onChange={(chosen) => form.change({ level: Number(chosen) })}
        />
      )}
      {isCourse && (
        <SelectField
          label="Subject"
          {...form.field('subjectId')}
          value={String(subjectId ?? '')}
          onChange={(chosen) => form.change({ subjectId: Number(chosen) || null })}
        >
          <option value="">Choose a subject</option>
          {subjects.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      {kind.endsWith('endorsement') && (
        <SelectField
          label="Goal grade"
          {...form.field('grade')}
          onChange={(chosen) => form.change({ grade: goalGrades.find((each) => each === chosen) })}
        >
          {grades.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      <NumberField
        label="Minutes a week"
        hint={`From ${weeklyMinutes.fewest} to ${weeklyMinutes.most}. Choose what you can keep up.`}
        {...form.field('minutes')}
      />
    </FormDialog>
  );
}
