import type { ReactNode } from 'react';
import { assessmentEventWidget } from '#shared/assessments/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { LiveRoom } from './event/live-room.tsx';
import { ScheduleForm } from './event/schedule-form.tsx';

export const widget = defineWidget(assessmentEventWidget, AssessmentEvent);

function AssessmentEvent({ scheduling, live }: PropsOf<typeof assessmentEventWidget>): ReactNode {
  return live ? <LiveRoom firstData={live} /> : scheduling && <ScheduleForm {...scheduling} />;
}
