import { BadgeCheck, ListPlus, type LucideIcon, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { studioUrl } from '#shared/studio/urls.ts';
import { draftingUrl, draftingWidget } from '#shared/tutor/api.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { studioFrame, type StudioTabs } from './pages.tsx';

type Drafting = PropsOf<typeof draftingWidget> & { hasModel: boolean; mayDraft: boolean };

export function draftingContent(tabs: StudioTabs, drafting: Drafting): PageContent {
  return studioFrame(tabs, draftingUrl, 'Draft with AI', <Content {...drafting} />);
}

function Content({ hasModel, mayDraft, ...props }: Drafting): ReactNode {
  if (!hasModel)
    return (
      <NotYet icon={Plug} title="This site has no language model">
        <p>
          Drafting needs one. Whoever runs the site sets <code>MODEL_URL</code> to any OpenAI-compatible
          address, <code>MODEL_NAME</code> to the model and, if it needs one, <code>MODEL_API_KEY</code>, and
          then restarts it.
        </p>
        <a className="button" data-variant="white" href={studioUrl}>
          Write it yourself
        </a>
      </NotYet>
    );
  if (!mayDraft)
    return (
      <NotYet icon={BadgeCheck} title="Drafting is for verified teachers">
        <p>Confirm that you teach at your school, and then come back.</p>
        <a className="button" href={schoolUrl()}>
          Get verified
        </a>
      </NotYet>
    );
  if (props.standards.length === 0)
    return (
      <NotYet icon={ListPlus} title="Start a topic first">
        <p>
          A draft goes into a skill of one of your own topics. Make a topic and name a skill, or copy one in.
        </p>
        <a className="button" href={studioUrl}>
          Go to your topics
        </a>
      </NotYet>
    );
  return <Widget of={draftingWidget} props={props} />;
}

function NotYet({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="card empty-state">
      <Icon aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
