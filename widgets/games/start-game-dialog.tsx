import { type ReactNode, useState } from 'react';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { gamesApi } from '#shared/games/api.ts';
import { gameUrl } from '#shared/games/urls.ts';
import { useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Checkbox, CheckboxGroup } from '../ui/choices.tsx';
import { FieldRow, NumberSelect } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Pills } from '../ui/pills.tsx';
import { Notice } from '../ui/surfaces.tsx';

const choices = {
  length: { 3: '3', 5: '5', 10: '10', 15: '15', 20: '20' },
  grades: { 1: 'Achieved', 2: 'Up to Merit', 3: 'Up to Excellence' },
  seconds: {
    0: 'No timer',
    20: '20 seconds',
    30: '30 seconds',
    60: '1 minute',
    120: '2 minutes',
    300: '5 minutes',
  },
  teams: { 0: 'Solo', 2: '2 teams', 3: '3 teams', 4: '4 teams', 6: '6 teams' },
};

interface StartGameProps {
  classroom: { Id: number; activeStandardId: number | null };
  onClose: () => void;
}

export function StartGameDialog({
  classroom: { Id: id, activeStandardId },
  onClose,
}: StartGameProps): ReactNode {
  const standards = useCall(gamesApi.skills, { id });
  const isOneOn = useCall(gamesApi.ofClass, { id }).data?.some(({ isOver }) => !isOver);
  const [shownId, show] = useState(activeStandardId);
  const form = useForm(
    gamesApi.start,
    {
      id,
      skills: [] as number[],
      length: 10,
      grades: 1,
      seconds: 60,
      teams: 0,
      hasSpeedBonus: true as boolean,
    },
    { onSuccess: (game) => location.assign(gameUrl(game)) },
  );
  return (
    <FormDialog title="Start a live game" action="Open the lobby" shape="wide" form={form} onClose={onClose}>
      {isOneOn && <Notice tone="warning">This class has a game on. A new one ends it.</Notice>}
      <Loaded query={standards} what="the skills">
        {(all) => {
          const shown = all.find((standard) => standard.id === shownId) ?? all[0];
          if (!shown) return <NoSkills classroomId={id} />;
          const tabs = all.map(({ id: value, label, skills }) => {
            const ticked = skills.filter((skill) => form.values.skills.includes(skill.id)).length;
            return { value, label: ticked > 0 ? `${label} (${ticked})` : label };
          });
          const options = shown.skills.map((skill) => ({ value: skill.id, label: skill.title }));
          return (
            <>
              {all.length > 1 && <Pills label="Standard" options={tabs} value={shown.id} onChange={show} />}
              <CheckboxGroup legend="Skills" isWide options={options} {...form.field('skills')} />
            </>
          );
        }}
      </Loaded>
      <FieldRow $narrowest={150}>
        <NumberSelect label="Questions" options={optionsOf(choices.length)} {...form.field('length')} />
        <NumberSelect label="Difficulty" options={optionsOf(choices.grades)} {...form.field('grades')} />
        <NumberSelect label="Time for each" options={optionsOf(choices.seconds)} {...form.field('seconds')} />
        <NumberSelect label="Play as" options={optionsOf(choices.teams)} {...form.field('teams')} />
      </FieldRow>
      {form.values.seconds > 0 && (
        <Checkbox
          label="Speed bonus"
          hint="A right answer earns 500 to 1,000 points, by how quick it was. Without this, it always earns 1,000."
          {...form.field('hasSpeedBonus')}
        />
      )}
    </FormDialog>
  );
}

function optionsOf(labels: Record<number, string>): { value: number; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value: Number(value), label }));
}

function NoSkills({ classroomId }: { classroomId: number }): ReactNode {
  return (
    <Notice>
      A game draws on the class’s standards, and none of them has practice questions.{' '}
      <a href={classroomUrl(classroomId, 'standards')}>Choose standards</a>
    </Notice>
  );
}
