import { resetDemoWidget } from '#shared/demo/reset.ts';
import type { StuckJob, SupportMessage } from '#shared/staff/api.ts';
import { type Banner, bannerFormWidget } from '#shared/staff/banner.ts';
import { metricsWidget } from '#shared/staff/metrics-api.ts';
import { staffJobsUrl, staffMetricsUrl } from '#shared/staff/urls.ts';
import { failedJobsWidget, supportInboxWidget } from '#shared/staff/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from './staff-frame.tsx';

export function supportPage({
  messages,
  banner,
  isDemo,
}: {
  messages: SupportMessage[];
  banner?: Banner;
  isDemo: boolean;
}): PageContent {
  const body = (
    <div className="with-aside">
      <Widget of={supportInboxWidget} props={{ messages }} />
      <div className="stack">
        <Widget of={bannerFormWidget} props={{ banner }} />
        {isDemo && <Widget of={resetDemoWidget} props={{}} />}
      </div>
    </div>
  );
  return staffFrame('/staff', body);
}

export function metricsPage(today: string): PageContent {
  return staffFrame(staffMetricsUrl, <Widget of={metricsWidget} props={{ today }} />);
}

export function jobsPage(jobs: StuckJob[], sendsMail: boolean): PageContent {
  const body = (
    <>
      {!sendsMail && (
        <p className="notice" data-tone="warning">
          This site has no mail server, so its mail waits in the <a href="/outbox">outbox</a>.
        </p>
      )}
      <Widget of={failedJobsWidget} props={{ jobs }} />
    </>
  );
  return staffFrame(staffJobsUrl, body);
}
