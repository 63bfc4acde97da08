import type { FailedPayment } from '#shared/billing/schemas.ts';
import { familyUrl } from '#shared/credits/urls.ts';
import type { Family, ParentOverview } from '#shared/parents/schemas.ts';
import { familyWidget, parentPlatformWidget } from '#shared/parents/widgets.ts';
import { FailedPaymentBanner } from '../billing/billing-page.tsx';
import { myNceaFrame } from '../credits/frame.tsx';
import type { PageContent } from '../layouts/document.tsx';
import { AddressReminder, type ReminderProps } from '../members/address-reminder.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

interface ParentHome extends ReminderProps {
  firstName: string;
  overview: ParentOverview;
  failure: FailedPayment | undefined;
}

export function parentHomePage({ firstName, member, overview, addresses, failure }: ParentHome): PageContent {
  const body = (
    <>
      <PageHeading title={`Kia ora, ${firstName}`} lead="Your child sees the same summary that you do." />
      <FailedPaymentBanner failure={failure} />
      <AddressReminder member={member} addresses={addresses} />
      <Widget of={parentPlatformWidget} props={{ overview }} />
    </>
  );
  return { title: 'Home', section: '/dashboard', body };
}

export function familyPage(family: Family): PageContent {
  return myNceaFrame(familyUrl, <Widget of={familyWidget} props={{ family }} />);
}
