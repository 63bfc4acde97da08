import { designGalleryWidget } from '#shared/account/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

const realSite = `export FERNPATH_MODE=production DATA_DIR=./school-data
export BASE_URL=https://learn.your-school.nz SMTP_URL=smtps://…
export SECRET_KEY=…   # from: openssl rand -base64 32
npm start`;

export function aboutDemoPage(): PageContent {
  const body = (
    <>
      <PageHeading title="This is a demo" lead="Demo College and everyone in it are fictional." />
      <div className="card prose">
        <p>
          Anyone who can reach this site can sign in as any demo account and read{' '}
          <a href="/outbox">all of its mail</a>, so do not put real students in it.
        </p>
        <h2>Start a real site</h2>
        <p>
          Stop the demo, then start Fernpath in production mode with its own data folder. It begins empty,
          with no demo accounts.
        </p>
        <pre>{realSite}</pre>
        <p>
          The whole guide is <code>docs/production.md</code>.
        </p>
      </div>
    </>
  );
  return { title: 'About this demo', body };
}

export function galleryPage(isTeacher: boolean): PageContent {
  const body = (
    <>
      <PageHeading title="Design gallery" lead="The tokens and components that every screen is built from." />
      <Widget of={designGalleryWidget} props={{ isTeacher }} />
    </>
  );
  return { title: 'Design gallery', body };
}
