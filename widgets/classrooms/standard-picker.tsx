import type { ReactNode } from 'react';
import type { SubjectArea } from '#shared/classrooms/schemas.ts';
import { CheckboxGroup } from '../ui/choices.tsx';
import { SelectField } from '../ui/field.tsx';

export interface PickedStandards {
  subjectAreaId: number | undefined;
  standards: number[];
}

interface StandardPickerProps {
  areas: SubjectArea[];
  picked: PickedStandards;
  onChange: (picked: PickedStandards) => void;
}

/** Choosing a subject ticks its standards that have lessons. */
export function StandardPicker({
  areas,
  picked: { subjectAreaId, standards },
  onChange,
}: StandardPickerProps): ReactNode {
  const area = areas.find(({ id }) => id === subjectAreaId);
  const options = (area?.standards ?? [])
    .toSorted((first, second) => Number(second.hasLessons) - Number(first.hasLessons))
    .map(({ id, label, title, hasLessons }) => ({
      value: id,
      label,
      hint: hasLessons ? title : `${title} (no lessons)`,
    }));

  function chooseSubject(chosenId: string): void {
    const chosen = areas.find(({ id }) => id === Number(chosenId));
    onChange({
      subjectAreaId: chosen?.id,
      standards: chosen?.standards.flatMap(({ id, hasLessons }) => (hasLessons ? [id] : [])) ?? [],
    });
  }

  return (
    <>
      <SelectField
        label="Subject"
        name="subjectAreaId"
        value={String(area?.id ?? '')}
        onChange={chooseSubject}
      >
        <option value="">Choose a subject</option>
        {areas.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {options.length > 0 && (
        <CheckboxGroup
          legend="Standards"
          name="standards"
          options={options}
          value={standards}
          onChange={(ticked) => onChange({ subjectAreaId, standards: ticked })}
        />
      )}
      {area && options.length === 0 && (
        <p className="muted">The class already has every standard in this subject.</p>
      )}
    </>
  );
}
