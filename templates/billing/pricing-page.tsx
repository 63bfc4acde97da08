import type { ReactNode } from 'react';
import { billingUrl, pricingUrl } from '#shared/billing/urls.ts';
import { pricingWidget, redeemCodeWidget } from '#shared/billing/widgets.ts';
import { coverageInWords } from '#shared/billing/wording.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { interestUrl, pilotUrl } from '#shared/schools/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export interface Pricing extends PropsOf<typeof pricingWidget> {
  isManaged: boolean;
  isParent: boolean;
  /** Null on a site with no timer. */
  dailySeconds: number | null;
}

export function pricingPage({ isManaged, isParent, dailySeconds, ...props }: Pricing): PageContent {
  const page = { title: 'Plans', section: pricingUrl() };
  if (dailySeconds === null) return { ...page, layout: 'reading', body: <NothingToBuy /> };
  const { plans, buyer, current, returnTo } = props;
  const body = (
    <>
      <PageHeading
        title="Plans"
        lead="Every lesson is in every plan. Paying only lifts the daily timer. Prices are in NZD, with GST."
      >
        {current && (
          <a className="button" data-variant="white" href={billingUrl}>
            Your plan and payments
          </a>
        )}
      </PageHeading>
      {current?.coverage.map((cover) => (
        <p key={cover.source} className="notice" data-tone="success">
          {`${coverageInWords(cover)} You do not need to pay.`}
        </p>
      ))}
      {isManaged && plans.length > 0 && (
        <p className="notice" data-tone="info">
          A teacher made this account, so it cannot pay yet. <a href="/account">Confirm an email</a> to make
          it your own.
        </p>
      )}
      {isParent && plans.length > 0 && (
        <p className="notice" data-tone="info">
          To pay for your child, link to them and choose a plan on your <a href="/dashboard">home page</a>.
        </p>
      )}
      {plans.length === 0 && (
        <p className="notice" data-tone="info">
          This site does not sell plans. Unlimited time comes from a code or your school’s licence.
        </p>
      )}
      <Widget of={pricingWidget} props={props} />
      <div className="columns wide">
        {buyer !== 'visitor' && buyer !== 'teacher' && <Widget of={redeemCodeWidget} props={{ returnTo }} />}
        <section className="card stack">
          <h2>For a whole school</h2>
          <p className="muted">
            A licence gives a number of seats between two dates, and is paid by invoice.
          </p>
          <div className="cluster">
            <a href={pilotUrl}>Ask for a pilot or a licence</a>
            <a href={interestUrl}>Ask about plans for classes</a>
          </div>
        </section>
      </div>
    </>
  );
  return { ...page, body };
}

function NothingToBuy(): ReactNode {
  return (
    <div className="card empty-state">
      <h1>There is nothing to pay</h1>
      <p>This site has no daily timer. Everyone can study for as long as they like.</p>
      <a className="button" href="/subjects">
        Browse subjects
      </a>
    </div>
  );
}
