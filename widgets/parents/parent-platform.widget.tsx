import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { parentApi } from '#shared/parents/api.ts';
import type { Child, ParentOverview } from '#shared/parents/schemas.ts';
import { parentPlatformWidget } from '#shared/parents/widgets.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useQueryValue } from '../runtime/use-address.ts';
import { Checkbox } from '../ui/choices.tsx';
import { Pills } from '../ui/pills.tsx';
import { Card } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { ChildPlan } from './child-plan.tsx';
import { ChildWeek } from './child-week.tsx';
import { NceaGuide } from './credits.tsx';
import { LinkChild } from './link-child.tsx';

export const widget = defineWidget(parentPlatformWidget, ParentPlatform);

function ParentPlatform({ overview: first }: PropsOf<typeof parentPlatformWidget>): ReactNode {
  const overview = useCall(parentApi.overview, {}, first).data ?? first;
  const [chosenId, choose] = useQueryValue('child');
  const { children, plans } = overview;
  const child = children.find(({ id }) => String(id) === chosenId) ?? children[0];

  function showLinked(childId: number): void {
    toast('You are linked');
    choose(String(childId));
    refresh(parentApi.overview);
    scrollTo(0, 0);
  }

  if (!child)
    return (
      <div className="columns wide">
        <LinkChild title="Link to your child" onLinked={showLinked} />
        <NceaGuide />
      </div>
    );
  return (
    <div className="stack">
      {children.length > 1 && (
        <Pills
          label="Child"
          options={children.map(({ id, name }) => ({ value: String(id), label: name }))}
          value={String(child.id)}
          onChange={choose}
        />
      )}
      <ChildWeek week={child.week} />
      <h2 className="section-title">Plan and settings</h2>
      <div className="columns wide">
        <ChildPlan key={child.id} child={child} plans={plans} />
        <Settings {...overview} child={child} />
        <LinkChild title="Link another child" onLinked={showLinked} />
      </div>
    </div>
  );
}

function Settings({ wantsEmail, email, child }: ParentOverview & { child: Child }): ReactNode {
  const saving = useAction(
    (isWanted: boolean) => call(parentApi.setWeeklyEmail, { isWanted }),
    (_, isWanted) => {
      toast(`The weekly email is ${isWanted ? 'on' : 'off'}`);
      refresh(parentApi.overview);
    },
  );
  const { firstName } = child.week;
  return (
    <Card title="Keeping in touch">
      <Checkbox
        name="weeklyEmail"
        label="Email me each week"
        hint={
          email
            ? `One for each child, on Sunday evening, to ${email}.`
            : 'It starts once you have confirmed your email address.'
        }
        value={saving.isPending || saving.isSuccess ? saving.variables : wantsEmail}
        onChange={saving.mutate}
      />
      <div>
        <ConfirmButton
          title={`End your link to ${firstName}?`}
          action="End the link"
          face={`End the link to ${firstName}`}
          endpoint={parentApi.unlink}
          input={{ id: child.id }}
          onDone={() => refresh(parentApi.overview)}
        >
          {`You will no longer see ${firstName}’s week. Any plan that you pay for them stops renewing, and they keep the time that is paid for.`}
        </ConfirmButton>
      </div>
    </Card>
  );
}
