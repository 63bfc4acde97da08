import type { ReactNode } from 'react';
import { curriculumInfoWidget, saveAccountCall } from '#shared/account/details.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { memberDetails } from '../members/member-slice.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Checkbox } from '../ui/choices.tsx';
import { FieldRow, type FieldState } from '../ui/field.tsx';
import { Card } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { OptionalSelect, YearField } from './details/fields.tsx';

type Choices = Required<InputOf<typeof saveAccountCall>>;

export const widget = defineWidget(curriculumInfoWidget, CurriculumInfo, ({ details }) => [
  memberDetails.received(details),
]);

/** Each choice is saved as it is made. */
function CurriculumInfo({ curricula, details: first }: PropsOf<typeof curriculumInfoWidget>): ReactNode {
  const dispatch = useAppDispatch();
  const details = useAppSelector((state) => state.member.data) ?? first;
  const saving = useAction(
    (change: Partial<Choices>) => call(saveAccountCall, change),
    (saved) => {
      dispatch(memberDetails.received(saved));
      toast('Saved');
    },
  );
  const shown: Choices = { ...details, ...(saving.isPending && saving.variables) };
  const field = <Name extends keyof Choices>(name: Name): FieldState<Choices[Name]> => ({
    name,
    value: shown[name],
    onChange: (value) => saving.mutate({ [name]: value }),
  });
  return (
    <div className="stack">
      {details.primaryRole === 'NCEAStudent' && (
        <Card title="Curriculum and year">
          <FieldRow>
            <OptionalSelect
              label="Curriculum"
              options={curricula.map(({ slug, name }) => [slug, name])}
              {...field('curriculum')}
            />
            <YearField {...field('currentYear')} />
          </FieldRow>
        </Card>
      )}
      <Card title="Mail from us">
        <p className="muted">
          We always send invitations, and mail about signing in. You choose what else we may send.
        </p>
        <Checkbox
          label="News from my classes"
          hint="A digest of unread notifications, at most once a day."
          {...field('classMail')}
        />
        <Checkbox label="Progress summaries and study reminders" {...field('progressMail')} />
      </Card>
    </div>
  );
}
