import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { classStandardsApi, type SkillModules } from '#shared/classrooms/standards-api.ts';
import { defaultDueTime } from '#shared/classrooms/task-rules.ts';
import { tasksApi, type TasksSet } from '#shared/classrooms/tasks-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import { below } from '#shared/kit/theme.ts';
import { useCall } from '../../runtime/queries.ts';
import { type CallForm, useForm } from '../../runtime/use-form.ts';
import { LinkButton } from '../../ui/button.tsx';
import { RadioGroup } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField, TextAreaField, TextField, TimeField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toasts.tsx';
import { type Audience, AudiencePicker } from './audience-picker.tsx';
import { ActivityPicker, SkillPicker } from './content-pickers.tsx';

/** What the dialog opens with. */
export interface WorkToSet {
  skills?: number[];
  activities?: number[];
  studentIds?: number[];
  suggestsFirstSkill?: boolean;
}

interface SetWorkProps extends WorkToSet {
  classroom: Classroom;
  /** Offered in place of the class's own standards. */
  standard?: { ID: number; label: string };
  /** Goes above the choice of students. */
  classPicker?: ReactNode;
  onSet?: () => void;
  onClose: () => void;
}

type Values = Required<
  Pick<
    InputOf<typeof tasksApi.set>,
    'id' | 'title' | 'note' | 'skills' | 'activities' | 'isOwnLevel' | 'startsAt' | 'dueAt'
  >
> &
  Audience;

const levels = [
  { value: 'own', label: 'Each at their own level' },
  { value: 'same', label: 'The same for everyone' },
];

export function SetWorkDialog(props: SetWorkProps): ReactNode {
  const { classroom, standard, onClose } = props;
  const standards = standard ? [standard] : classroom.standardsInfo.filter(({ hasLessons }) => hasLessons);
  const first = standards.find(({ ID }) => ID === classroom.activeStandardId) ?? standards[0];
  if (first) return <WorkForm {...props} standards={standards} firstId={first.ID} />;
  return (
    <Dialog title="Set work" onClose={onClose}>
      <p>None of this class’s standards has lessons to set.</p>
      <LinkButton href={classroomUrl(classroom.Id, 'standards')}>Add a standard</LinkButton>
    </Dialog>
  );
}

function WorkForm({
  classroom,
  standards,
  firstId,
  classPicker,
  onSet,
  onClose,
  ...opening
}: SetWorkProps & { standards: { ID: number; label: string }[]; firstId: number }): ReactNode {
  const [standardId, setStandardId] = useState(firstId);
  const [isUntouched, setUntouched] = useState(opening.suggestsFirstSkill === true);
  const [initial] = useState(() => initialValues(classroom.Id, opening));
  const modules = useCall(classStandardsApi.modules, { id: classroom.Id, standardId });
  const form: CallForm<typeof tasksApi.set, Values> = useForm(tasksApi.set, initial, {
    extraFields: async () => ({ ...chosen(), id: classroom.Id, startsAt: form.values.startsAt || undefined }),
    onSuccess(set) {
      onClose();
      onSet?.();
      toast(confirmation(set));
    },
  });
  const { isOwnLevel, activities } = form.values;
  const skills = isUntouched ? (modules.data ?? []).slice(0, 1).map(({ id }) => id) : form.values.skills;
  const chosen = (): Pick<Values, 'skills' | 'activities'> =>
    isOwnLevel ? { skills, activities: [] } : { skills: [], activities };

  function picker(offered: SkillModules[]): ReactNode {
    if (!isOwnLevel) return <ActivityPicker skills={offered} {...form.field('activities')} />;
    return (
      <SkillPicker
        skills={offered}
        {...form.field('skills')}
        value={skills}
        onChange={(ticked) => (setUntouched(false), form.change({ skills: ticked }))}
      />
    );
  }

  return (
    <FormDialog title="Set work" shape="wide" action="Set work" form={form} onClose={onClose}>
      <Halves>
        <div className="stack">
          <RadioGroup
            legend="Level"
            name="isOwnLevel"
            options={levels}
            value={isOwnLevel ? 'own' : 'same'}
            onChange={(level) => form.change({ isOwnLevel: level === 'own' })}
          />
          <p className="muted small">
            {isOwnLevel
              ? 'Each student gets their next grade in each skill, as far as its first quiz.'
              : 'Tick whole skills, or open one for its modules and activities.'}
          </p>
          {standards.length > 1 && (
            <SelectField
              label="Standard"
              hint="What you have ticked in another stays ticked."
              name="standard"
              value={String(standardId)}
              onChange={(id) => setStandardId(Number(id))}
            >
              {standards.map(({ ID, label }) => (
                <option key={ID} value={ID}>
                  {label}
                </option>
              ))}
            </SelectField>
          )}
          <Loaded query={modules} what="the skills">
            {picker}
          </Loaded>
        </div>
        <div className="stack">
          {classPicker}
          <AudiencePicker
            key={classroom.Id}
            classroom={classroom}
            audience={form.values}
            onChange={form.change}
          />
          <TimeField label="Due" {...form.field('dueAt')} />
          <details className="disclosure">
            <summary>Start time, title and note</summary>
            <div className="stack">
              <TimeField label="Starts" hint="Leave it blank to start now." {...form.field('startsAt')} />
              <TextField
                label="Title"
                hint="Leave it blank to name it after its skills."
                autoComplete="off"
                {...form.field('title')}
              />
              <TextAreaField label="Note to students" rows={2} {...form.field('note')} />
            </div>
          </details>
        </div>
      </Halves>
    </FormDialog>
  );
}

function initialValues(id: number, { skills = [], activities = [], studentIds }: WorkToSet): Values {
  const dueAt = defaultDueTime(new Date());
  return {
    id,
    skills,
    activities,
    studentIds,
    isOwnLevel: activities.length === 0,
    title: '',
    note: '',
    startsAt: '',
    dueAt,
    alsoClassroomIds: [],
  };
}

function confirmation({ assigned, timed, dueAt }: TasksSet): string {
  const set = `Work set for ${counted(assigned, 'student')}, due ${formatDeadline(dueAt)}.`;
  return timed === 0 ? set : `${set} ${counted(timed, 'is', 'are')} on the daily free time.`;
}

const Halves = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 16px 32px;

  ${below('dashboardBreakpoint')} {
    grid-template-columns: minmax(0, 1fr);
  }
`;
