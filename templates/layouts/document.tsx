import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { PageTimer } from '#shared/access/widgets.ts';
import type { Breadcrumb, MenuInfo } from '#shared/account/api.ts';
import { breadcrumbsSlotId, navigationModalsWidget, queryDevToolsWidget } from '#shared/account/widgets.ts';
import { testPaymentsWidget, testPublicKey } from '#shared/demo/test-payments.ts';
import type { Area } from '#shared/kit/areas.ts';
import { type PageConfiguration, pageConfigurationId } from '#shared/kit/page-configuration.ts';
import { cssVariables, theme } from '#shared/kit/theme.ts';
import { HasPaywall } from '../parts/has-paywall.ts';
import { DemoNotice, SiteFooter, SiteHeader } from '../parts/site-chrome.tsx';
import { Paywall } from '../parts/timer.tsx';
import { Widget, widgetsIn } from '../parts/widget.tsx';
import { SiteBanner } from '../staff/site-banner.tsx';

export interface PageContent {
  title: string;
  body: ReactNode;
  layout?: 'standard' | 'narrow' | 'reading' | 'full';
  /** The address of the menu link that this page sits under. */
  section?: string;
  /** Only where its address does not say. */
  area?: Area;
  breadcrumbs?: Breadcrumb[];
  timer?: PageTimer;
  /** What this page's content security policy must let in, where it is set up. `embeds` is an origin. */
  admits?: { chat?: boolean; grapher?: boolean; recaptcha?: boolean; cards?: boolean; embeds?: string };
}

export interface PageAssets {
  scripts: string[];
  stylesheet: string;
  fonts: string[];
  preloads: string[];
}

interface Surroundings {
  nonce: string;
  menu: MenuInfo;
  configuration: PageConfiguration;
  isDemo: boolean;
  assetsFor: (widgets: string[]) => PageAssets;
}

const tokens = cssVariables();

/** By the widgets that a page holds, of which there are few combinations. */
const fixedHeads = new Map<string, string>();

/** The body is rendered first, so that the head can preload exactly the widgets that it holds. */
export function renderDocument(content: PageContent, surroundings: Surroundings): string {
  const body = renderToStaticMarkup(<Body {...content} {...surroundings} />);
  const widgets = widgetsIn(body);
  const fixedHead =
    fixedHeads.get(widgets.join()) ??
    renderToStaticMarkup(<FixedHead {...surroundings.assetsFor(widgets)} />);
  fixedHeads.set(widgets.join(), fixedHead);
  const ownHead = renderToStaticMarkup(<OwnHead title={content.title} {...surroundings} />);
  return `<!doctype html><html lang="en-NZ"><head>${fixedHead}${ownHead}</head><body>${body}</body></html>`;
}

function FixedHead({ stylesheet, fonts, preloads, scripts }: PageAssets): ReactNode {
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="theme-color" content={theme.colours.eggplant} />
      <link rel="icon" href="/icon.svg" />
      <link rel="manifest" href="/manifest.webmanifest" />
      <link rel="stylesheet" href={stylesheet} />
      {fonts.map((font) => (
        <link key={font} rel="preload" as="font" type="font/woff2" href={font} crossOrigin="" />
      ))}
      {preloads.map((chunk) => (
        <link key={chunk} rel="modulepreload" href={chunk} fetchPriority="low" />
      ))}
      {scripts.map((script) => (
        <script key={script} type="module" src={script} />
      ))}
    </>
  );
}

function OwnHead({ title, nonce, configuration }: Surroundings & { title: string }): ReactNode {
  return (
    <>
      <meta property="csp-nonce" nonce={nonce} />
      <meta id={pageConfigurationId} name={pageConfigurationId} content={JSON.stringify(configuration)} />
      <title>{`${title} · Fernpath`}</title>
      <style nonce={nonce}>{tokens}</style>
    </>
  );
}

function Body({
  body,
  layout = 'standard',
  section,
  breadcrumbs = [],
  timer,
  menu,
  isDemo,
  admits,
  configuration,
}: PageContent & Surroundings): ReactNode {
  return (
    <HasPaywall value={configuration.hasPaywall}>
      <SiteHeader menu={menu} section={section} breadcrumbs={breadcrumbs} timer={timer} />
      {isDemo && <DemoNotice />}
      <SiteBanner banner={menu.bannerData} />
      <main id="main" className="page" data-layout={layout}>
        {breadcrumbs.length > 0 && <div id={breadcrumbsSlotId} className="breadcrumbs-slot" />}
        <Paywall timer={timer} />
        {body}
        {admits?.cards && configuration.stripePublicKey === testPublicKey && (
          <Widget of={testPaymentsWidget} props={{}} />
        )}
      </main>
      <SiteFooter isDemo={isDemo} area={configuration.area} />
      <Widget of={navigationModalsWidget} props={{}} />
      <Widget of={queryDevToolsWidget} props={{}} />
    </HasPaywall>
  );
}
