import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { SkillModules } from '#shared/classrooms/standards-api.ts';
import { unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, CheckboxGroup } from '../../ui/choices.tsx';
import { type FieldState, Label } from '../../ui/field.tsx';

type PickerProps = FieldState<number[]> & { skills: SkillModules[] };
type Activity = SkillModules['modules'][number]['activities'][number];

export function SkillPicker({ skills, ...field }: PickerProps): ReactNode {
  return (
    <CheckboxGroup
      legend="Skills"
      options={skills.map(({ id, title }) => ({ value: id, label: title }))}
      {...field}
    />
  );
}

/** Ticking a skill or a module ticks all of its activities. */
export function ActivityPicker({ skills, ...field }: PickerProps): ReactNode {
  const ticked = skills.flatMap(activitiesIn).filter(({ id }) => field.value.includes(id));
  const minutes = ticked.reduce((sum, activity) => sum + activity.minutes, 0);
  return (
    <fieldset>
      <Label as="legend">Skills, modules and activities</Label>
      {skills.map((skill) => (
        <Branch key={skill.id} label={skill.title} activities={activitiesIn(skill)} field={field}>
          {skill.modules.map(({ id, title, gradeName, activities }) => (
            <Branch key={id} label={`${gradeName}: ${title}`} activities={activities} field={field}>
              {activities.map((activity) => (
                <Branch key={activity.id} label={activity.title} activities={[activity]} field={field} />
              ))}
            </Branch>
          ))}
        </Branch>
      ))}
      <output className="muted small">
        {ticked.length > 0 &&
          `${counted(ticked.length, 'activity', 'activities')}, about ${counted(minutes, 'minute')}`}
      </output>
    </fieldset>
  );
}

function Branch({
  label,
  activities,
  field,
  children,
}: {
  label: string;
  activities: Activity[];
  field: FieldState<number[]>;
  children?: ReactNode;
}): ReactNode {
  const ids = activities.map(({ id }) => id);
  const count = ids.filter((id) => field.value.includes(id)).length;
  const isPartial = count > 0 && count < ids.length;
  const [isOpen, setOpen] = useState(isPartial);
  return (
    <>
      <Line>
        <Checkbox
          name={field.name}
          label={label}
          value={count === ids.length}
          isPartial={isPartial}
          onChange={(isTicked) =>
            field.onChange(
              isTicked ? unique([...field.value, ...ids]) : field.value.filter((id) => !ids.includes(id)),
            )
          }
        />
        {children && (
          <Button
            variant="transparent"
            size="sm"
            aria-label={`Parts of ${label}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
          </Button>
        )}
      </Line>
      {isOpen && <Nested>{children}</Nested>}
    </>
  );
}

function activitiesIn({ modules }: SkillModules): Activity[] {
  return modules.flatMap(({ activities }) => activities);
}

const Line = styled.div`
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  min-height: 34px;
`;

const Nested = styled.div`
  margin-left: 9px;
  padding-left: 18px;
  border-left: 2px solid var(--divider);
  font-size: 15px;
`;
