import type { PropsOf } from '#shared/kit/widget.ts';
import { interestUrl, pilotUrl } from '#shared/schools/urls.ts';
import { interestFormWidget, pilotFormWidget } from '#shared/schools/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { Widget } from '../parts/widget.tsx';

const licencePoints = {
  'No timer for your students': 'Each seat lifts the daily limit, at school and at home.',
  'Your whole roll in one upload': 'A spreadsheet, or a OneRoster export with its classes and teachers.',
  'Figures for the renewal': 'Who is active, and what they have made secure, by department and class.',
  'Paid by invoice': 'With your purchase order number, and GST shown.',
};

export function pilotPage(props: PropsOf<typeof pilotFormWidget>): PageContent {
  const title = 'Fernpath for your school';
  const body = (
    <>
      <PageHeading title={title} lead="Ask for a pilot. We reply by email, and set it up with you." />
      <div className="with-aside">
        <Widget of={pilotFormWidget} props={props} />
        <section className="card">
          <h2>What a licence gives</h2>
          <ul className="rows">
            {Object.entries(licencePoints).map(([point, detail]) => (
              <Row key={point} title={point} detail={detail} />
            ))}
            <Row title="Only a few classes?" url={interestUrl} detail="Ask about plans for classes." />
          </ul>
        </section>
      </div>
    </>
  );
  return { title, admits: { recaptcha: true }, body };
}

export function interestPage(props: PropsOf<typeof interestFormWidget>): PageContent {
  const title = 'Plans for your classes';
  const lead = (
    <>
      Tell us about your classes, and we reply by email. For a whole school,{' '}
      <a href={pilotUrl}>ask for a pilot</a>.
    </>
  );
  const body = (
    <>
      <PageHeading title={title} lead={lead} />
      <Widget of={interestFormWidget} props={props} />
    </>
  );
  return { title, layout: 'reading', admits: { recaptcha: true }, body };
}
