import { type ReactNode, useState } from 'react';
import { papersApi } from '#shared/assessments/papers-api.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import { paperUrl } from '#shared/assessments/urls.ts';
import type { StandardChoices } from '#shared/assessments/widgets.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Checkbox, CheckboxGroup } from '../../ui/choices.tsx';
import { FieldRow, NumberField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { gradeNames, MethodField, StandardField } from './paper-settings.tsx';

export function NewPaperDialog({
  standards,
  onClose,
}: {
  standards: StandardChoices;
  onClose: () => void;
}): ReactNode {
  const skillsOf = (standardId: number | undefined): StandardChoices[number]['skills'] =>
    standards.find(({ id }) => id === standardId)?.skills ?? [];
  const start = (standardId: number | undefined): { standardId: number | undefined; skills: number[] } => ({
    standardId,
    skills: skillsOf(standardId).map(({ id }) => id),
  });
  const [isGenerated, setGenerated] = useState(true);
  const [initial] = useState(() => ({
    title: '',
    marking: 'points' as PaperContent['marking'],
    balance: [4, 3, 1],
    isReadyMade: false,
    ...start(standards.find(({ skills }) => skills.length > 0)?.id),
  }));
  const form = useForm(papersApi.create, initial, {
    extraFields: async () => (generates ? {} : { skills: undefined }),
    onSuccess: ({ id }) => location.assign(paperUrl(id)),
  });
  const { standardId, balance, isReadyMade } = form.values;
  const skills = skillsOf(standardId);
  const generates: boolean = isGenerated && !isReadyMade && skills.length > 0;
  return (
    <FormDialog title="New paper" action="Make paper" form={form} onClose={onClose}>
      <TextField label="Title" autoComplete="off" {...form.field('title')} />
      <StandardField
        standards={standards}
        value={standardId ?? null}
        onChange={(id) => form.change({ ...start(id ?? undefined), isReadyMade: false })}
      />
      <MethodField {...form.field('marking')} />
      {skills.length > 0 && (
        <Checkbox
          label="Use the ready-made secure paper"
          hint="Each mathematics standard has one, which students cannot practise. It is for verified teachers."
          {...form.field('isReadyMade')}
        />
      )}
      {skills.length > 0 && !isReadyMade && (
        <Checkbox
          label="Choose questions for me"
          hint="Say how many at each grade. You can change any of them afterwards."
          name="isGenerated"
          value={isGenerated}
          onChange={setGenerated}
        />
      )}
      {generates && (
        <>
          <FieldRow $narrowest={90}>
            {gradeNames.map((name, index) => (
              <NumberField
                key={name}
                label={name}
                name={`balance-${index}`}
                value={balance[index] ?? 0}
                onChange={(count) => form.change({ balance: balance.with(index, count) })}
              />
            ))}
          </FieldRow>
          <CheckboxGroup
            legend="From these skills"
            isWide
            options={skills.map(({ id, title }) => ({ value: id, label: title }))}
            {...form.field('skills')}
          />
        </>
      )}
    </FormDialog>
  );
}
