import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { contentCreationWidget } from '#shared/studio/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { Loading } from '../ui/loader.tsx';
import { standardsReceived } from './creation-slice.ts';
import { StudioHome } from './home/studio-home.tsx';

export const widget = defineWidget(contentCreationWidget, ContentCreation, ({ home }) =>
  home ? [standardsReceived(home.standards)] : [],
);

const ActivityEditor = onDemand(
  async () => (await import('./editor/activity-editor.tsx')).ActivityEditor,
  <Loading>Loading the editor</Loading>,
);

function ContentCreation({ home, activity }: PropsOf<typeof contentCreationWidget>): ReactNode {
  return activity ? <ActivityEditor activity={activity} /> : home && <StudioHome author={home.author} />;
}
