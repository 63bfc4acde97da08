import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { pilotFormWidget } from '#shared/schools/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { InterestForm } from './interest-form.tsx';

export const widget = defineWidget(pilotFormWidget, PilotInterestForm);

function PilotInterestForm({ sender }: PropsOf<typeof pilotFormWidget>): ReactNode {
  return (
    <div aria-live="polite">
      <InterestForm kind="pilot" sender={sender} action="Ask for a pilot" />
    </div>
  );
}
