import type { ReactNode } from 'react';
import { roleSelectorWidget } from '#shared/enrolment/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { type Role, roleNames } from '#shared/members/roles.ts';
import { isOffered } from '../members/offered-roles.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { OptionTile } from '../ui/choices.tsx';
import { Label } from '../ui/field.tsx';
import { Tiles } from './pickers.tsx';
import { StepForm, useStep } from './step-form.tsx';

export const widget = defineWidget(roleSelectorWidget, RoleSelector);

const roles: [Role, string][] = [
  ['NCEAStudent', 'I am here to learn and practise.'],
  ['Teacher', 'I run classes.'],
  ['Parent', 'I support a student at home.'],
  ['Recruiter', 'I work for a tertiary provider.'],
];

function RoleSelector(props: PropsOf<typeof roleSelectorWidget>): ReactNode {
  const form = useStep({ step: 'role', role: props.role });
  return (
    <StepForm step="role" state={form}>
      <Tiles>
        <Label as="legend">I am a</Label>
        {roles
          .filter(([role]) => isOffered(role))
          .map(([role, hint]) => (
            <OptionTile key={role}>
              <input
                type="radio"
                name="role"
                checked={role === form.values.role}
                onChange={() => form.change({ role })}
              />
              <span>
                {roleNames[role]} <small>{hint}</small>
              </span>
            </OptionTile>
          ))}
      </Tiles>
    </StepForm>
  );
}
