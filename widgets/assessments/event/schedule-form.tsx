import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Security } from '#shared/assessments/schemas.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { assessmentsUrl, sittingUrl } from '#shared/assessments/urls.ts';
import type { assessmentEventWidget } from '#shared/assessments/widgets.ts';
import { createClassUrl } from '#shared/classrooms/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Checkbox, CheckboxGroup, RadioGroup } from '../../ui/choices.tsx';
import { NumberField, SelectField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, EmptyState } from '../../ui/surfaces.tsx';
import { ExposureWarning } from '../papers/exposure-warning.tsx';
import { usualWindow, WindowFields } from './window-dialogs.tsx';

type Scheduling = NonNullable<PropsOf<typeof assessmentEventWidget>['scheduling']>;

const unwatched: Security = { asksFullScreen: false, logsEvents: false, snapshots: 'none' };

const places = [
  { value: 'online', label: 'Online' },
  { value: 'paper', label: 'On paper' },
];

const snapshotOptions: { value: Security['snapshots']; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'screen', label: 'Screen' },
  { value: 'camera', label: 'Camera' },
];

export function ScheduleForm({ paperId, classrooms, internals, exposedQuestions }: Scheduling): ReactNode {
  const classroomIds = classrooms.length === 1 ? classrooms.map(({ Id }) => Id) : [];
  const form = useForm(
    sittingsApi.schedule,
    {
      id: paperId,
      classroomIds,
      ...usualWindow(),
      minutes: 45,
      hasStartCode: false,
      isOnPaper: false,
      security: unwatched,
      furtherTo: undefined as number | undefined,
    },
    {
      onSuccess: ({ sittingIds: [first = 0, second] }) =>
        location.assign(second ? assessmentsUrl : sittingUrl(first)),
    },
  );
  const { isOnPaper, furtherTo } = form.values;

  function chooseFurther(id: string): void {
    const first = internals.find((sitting) => sitting.id === Number(id));
    form.change({ furtherTo: first?.id, ...(first && { classroomIds: [first.classroomId] }) });
  }

  if (classrooms.length === 0) {
    return (
      <EmptyState
        icon={Users}
        title="You need a class first"
        text="A sitting is for the students of one or more of your classes."
      >
        <LinkButton href={createClassUrl}>Create a class</LinkButton>
      </EmptyState>
    );
  }
  return (
    <Form state={form}>
      <ExposureWarning count={exposedQuestions} />
      <Card title="Who and when">
        <CheckboxGroup
          legend="Classes (tick several for a common test)"
          isWide
          options={classrooms.map(({ Id, classroomName }) => ({ value: Id, label: classroomName }))}
          {...form.field('classroomIds')}
        />
        {internals.length > 0 && (
          <SelectField
            label="Is it a further opportunity?"
            {...form.field('furtherTo')}
            value={String(furtherTo ?? '')}
            onChange={chooseFurther}
          >
            <option value="">No, it is a new assessment</option>
            {internals.map(({ id, title, classroomName }) => (
              <option key={id} value={id}>{`Yes, for ${title} in ${classroomName}`}</option>
            ))}
          </SelectField>
        )}
        <RadioGroup
          legend="Sat"
          name="isOnPaper"
          options={places}
          value={isOnPaper ? 'paper' : 'online'}
          onChange={(place) => form.change({ isOnPaper: place === 'paper' })}
        />
        <WindowFields opensAt={form.field('opensAt')} closesAt={form.field('closesAt')} />
        <NumberField
          label="Minutes allowed"
          hint="Standing extra time, set on a class’s Assessments tab, is added to this."
          {...form.field('minutes')}
        />
        {!isOnPaper && (
          <Checkbox
            label="Ask for a start code"
            hint="You read it out, so that only those in the room can start."
            {...form.field('hasStartCode')}
          />
        )}
      </Card>
      {!isOnPaper && <SecurityChoices {...form.field('security')} />}
      <div>
        <Button type="submit" size="lg" isBusy={form.isSending || form.answer !== undefined}>
          Schedule
        </Button>
      </div>
    </Form>
  );
}

function SecurityChoices({
  value,
  onChange,
}: {
  value: Security;
  onChange: (security: Security) => void;
}): ReactNode {
  return (
    <Card title="Security (optional)">
      <p className="muted">
        Students are told of whatever you choose before they start. It gives you context, and never changes a
        mark.
      </p>
      <Checkbox
        label="Ask for full screen"
        name="asksFullScreen"
        value={value.asksFullScreen}
        onChange={(asksFullScreen) => onChange({ ...value, asksFullScreen })}
      />
      <Checkbox
        label="Log focus, paste and device changes"
        name="logsEvents"
        value={value.logsEvents}
        onChange={(logsEvents) => onChange({ ...value, logsEvents })}
      />
      <RadioGroup
        legend="Snapshots, from students who agree, deleted after 30 days"
        name="snapshots"
        options={snapshotOptions}
        value={value.snapshots}
        onChange={(snapshots) => onChange({ ...value, snapshots })}
      />
    </Card>
  );
}
