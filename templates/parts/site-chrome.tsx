import type { ReactNode } from 'react';
import type { PageTimer } from '#shared/access/widgets.ts';
import type { Breadcrumb, MenuInfo } from '#shared/account/api.ts';
import { mobileNavigationWidget, topNavigationWidget } from '#shared/account/widgets.ts';
import { assessmentDemoUrl } from '#shared/assessments/urls.ts';
import { studyGameUrl } from '#shared/games/urls.ts';
import type { Area } from '#shared/kit/areas.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import { pathwayDemoUrl } from '#shared/pathways/urls.ts';
import { privacyUrl } from '#shared/staff/urls.ts';
import { HeaderTimer } from './timer.tsx';
import { Widget } from './widget.tsx';

interface HeaderProps {
  menu: MenuInfo;
  section: string | undefined;
  breadcrumbs: Breadcrumb[];
  timer: PageTimer | undefined;
}

export function SiteHeader({ menu, section, breadcrumbs, timer }: HeaderProps): ReactNode {
  return (
    <header className="site-header">
      <a className="skip-link button" href="#main">
        Skip to content
      </a>
      <Widget of={mobileNavigationWidget} props={{ section }} />
      <a className="brand" href="/">
        <Koru />
        Fernpath
      </a>
      <nav aria-label="Main">
        {menu.links.map(({ label, url }) => (
          <a key={url} href={url} aria-current={url === section ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <HeaderTimer timer={timer} />
      <Widget of={topNavigationWidget} props={{ menu, breadcrumbs }} />
    </header>
  );
}

export function DemoNotice(): ReactNode {
  return (
    <aside className="demo-notice" aria-label="Demo notice">
      This is a demo, not for real students. <a href="/demo">Start a real site</a> with{' '}
      <code>FERNPATH_MODE=production</code>.
    </aside>
  );
}

export function SiteFooter({ isDemo, area }: { isDemo: boolean; area?: Area }): ReactNode {
  return (
    <footer className="site-footer">
      <nav aria-label="More">
        <a href="/subjects">All subjects</a>
        <a href="/search">Search</a>
        <a href="/try/expression">Try a question</a>
        <a href={assessmentDemoUrl}>Try an assessment</a>
        <a href={pathwayDemoUrl}>Try a pathway</a>
        <a href={studyGameUrl}>Study game</a>
        <a href={contactUrl(undefined, undefined, area)}>Contact us</a>
        {isDemo && <a href="/outbox">Demo outbox</a>}
        {isDemo && <a href="/gallery">Design gallery</a>}
        <a href={privacyUrl}>Privacy</a>
      </nav>
      <p>Fernpath is independent of NZQA, and awards no credits.</p>
    </footer>
  );
}

export function Koru(): ReactNode {
  return (
    <svg viewBox="6 3 21 26" width="21" height="26" aria-hidden="true">
      <path d="M9.5 26v-9c0-6.5 3.5-11 8.5-11 3.8 0 6 2.7 6 5.8 0 3-2.2 5.2-5 5.2-2.2 0-3.7-1.5-3.7-3.3 0-1.5 1.1-2.6 2.5-2.6" />
    </svg>
  );
}
