import type { ReactNode } from 'react';
import { gradeWording, methodNames, totalPoints, usualCutScores } from '#shared/assessments/results.ts';
import { gradeSlugs, markingMethod, type PaperContent } from '#shared/assessments/schemas.ts';
import type { StandardChoices } from '#shared/assessments/widgets.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choices.tsx';
import { FieldRow, NumberField, SelectField, TextAreaField } from '../../ui/field.tsx';
import { Card } from '../../ui/surfaces.tsx';

type Method = PaperContent['marking'];

export const gradeNames = gradeSlugs.slice(1).map((slug) => gradeWording[slug].words);

const methodHints: Record<Method, string> = {
  points: 'Each question is worth some marks.',
  'grade-scores': 'Each question gets a score from N0 to E8, and the total meets cut scores.',
  holistic: 'For an internal. You give one grade, against a guide.',
};

export function MethodField({
  value,
  onChange,
}: {
  value: Method;
  onChange: (method: Method) => void;
}): ReactNode {
  return (
    <SelectField
      label="Marked by"
      hint={methodHints[value]}
      name="marking"
      value={value}
      onChange={(method) => onChange(markingMethod.parse(method))}
    >
      {markingMethod.options.map((method) => (
        <option key={method} value={method}>
          {methodNames[method]}
        </option>
      ))}
    </SelectField>
  );
}

export function StandardField({
  standards,
  value,
  onChange,
}: {
  standards: StandardChoices;
  value: number | null;
  onChange: (id: number | null) => void;
}): ReactNode {
  return (
    <SelectField
      label="Standard"
      name="standardId"
      value={String(value ?? '')}
      onChange={(id) => onChange(Number(id) || null)}
    >
      <option value="">None</option>
      {standards.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

interface MarkingSettingsProps {
  content: PaperContent;
  onMethod: (method: Method) => void;
  onChange: (changes: Partial<PaperContent>) => void;
}

export function MarkingSettings({
  content: { marking, cutScores, guide, items },
  onMethod,
  onChange,
}: MarkingSettingsProps): ReactNode {
  const suggested = usualCutScores(items);
  return (
    <Card title="Marking">
      <MethodField value={marking} onChange={onMethod} />
      {marking === 'points' && suggested.length > 0 && (
        <Checkbox
          label="Turn totals into grades"
          name="isGraded"
          value={cutScores.length > 0}
          onChange={(isGraded) => onChange({ cutScores: isGraded ? suggested : [] })}
        />
      )}
      {marking === 'holistic' &&
        gradeNames.map((name, index) => (
          <TextAreaField
            key={name}
            label={`${name} needs`}
            name={`guide-${index}`}
            rows={3}
            maxLength={2000}
            value={guide[index] ?? ''}
            onChange={(text) =>
              onChange({
                guide: gradeNames.map((_, other) => (other === index ? text : (guide[other] ?? ''))),
              })
            }
          />
        ))}
      {marking !== 'holistic' && cutScores.length > 0 && (
        <>
          <p className="muted small">{`Cut scores: the lowest total, out of ${totalPoints(items)}, for each grade.`}</p>
          <FieldRow $narrowest={80}>
            {gradeNames.map((name, index) => (
              <NumberField
                key={name}
                label={name}
                name={`cut-${index}`}
                value={cutScores[index] ?? 1}
                onChange={(cut) => onChange({ cutScores: cutScores.with(index, Math.max(1, cut)) })}
              />
            ))}
          </FieldRow>
        </>
      )}
      {marking !== 'holistic' &&
        (cutScores.length > 0 || marking === 'grade-scores') &&
        suggested.join() !== cutScores.join() && (
          <Button variant="link" size="sm" onClick={() => onChange({ cutScores: suggested })}>
            Use the suggested cut scores
          </Button>
        )}
    </Card>
  );
}
