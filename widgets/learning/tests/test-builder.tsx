import { type ReactNode, useState } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { learningApi } from '#shared/learning/api.ts';
import type { practiceTestWidget } from '#shared/learning/widgets.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, CheckboxGroup, RadioGroup } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { Card } from '../../ui/surfaces.tsx';

const lengths = [6, 12, 18];
const minutesPerQuestion = 2.5;

export function TestBuilder({ standards }: Pick<PropsOf<typeof practiceTestWidget>, 'standards'>): ReactNode {
  const [isTimed, setTimed] = useState(false);
  const chosen = standards.filter(({ isChosen }) => isChosen || standards.length === 1).map(({ id }) => id);
  const form = useForm(
    learningApi.startTest,
    { standards: chosen, length: 12, minutes: undefined as number | undefined },
    { onSuccess: ({ url }) => location.assign(url) },
  );

  function choose(length: number, isNowTimed: boolean): void {
    setTimed(isNowTimed);
    form.change({ length, minutes: isNowTimed ? length * minutesPerQuestion : undefined });
  }

  const { length } = form.values;
  return (
    <Card title="Build a test">
      <Form state={form}>
        <CheckboxGroup
          legend="Standards"
          isWide
          options={standards.map(({ id, label, subject }) => ({ value: id, label, hint: subject }))}
          {...form.field('standards')}
        />
        <RadioGroup
          legend="Questions"
          name="length"
          options={lengths.map((count) => ({ value: String(count), label: count }))}
          value={String(length)}
          onChange={(count) => choose(Number(count), isTimed)}
        />
        <Checkbox
          name="isTimed"
          label={`Time me: ${length * minutesPerQuestion} minutes`}
          hint="The test hands itself in when the time is up."
          value={isTimed}
          onChange={(isOn) => choose(length, isOn)}
        />
        <div>
          <Button type="submit" size="lg" isBusy={form.isSending}>
            Start the test
          </Button>
        </div>
      </Form>
    </Card>
  );
}
