import { randomUUID } from 'node:crypto';
import { paymentAccount } from '#server/platform/gateways/payments.ts';
import type { Assets } from '#server/platform/http/assets.ts';
import type { Frame } from '#server/platform/http/page.ts';
import { contentSecurityPolicy } from '#server/platform/http/security-headers.ts';
import { issueSecurityId } from '#server/platform/http/security-id.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { isDemo, settings } from '#server/platform/settings.ts';
import { areaAt } from '#shared/kit/areas.ts';
import type { PageConfiguration } from '#shared/kit/page-configuration.ts';
import { renderDocument } from '#templates/layouts/document.tsx';
import { menuFor } from './menu.ts';

export function frameWith(assets: Assets): Frame {
  return (visit, content) => {
    const nonce = randomUUID();
    const policy = contentSecurityPolicy(nonce, { ...content.admits, hotReload: assets.hotReload });
    visit.response.setHeader('Content-Security-Policy', policy);
    return renderDocument(content, {
      nonce,
      menu: menuFor(visit),
      configuration: { ...configurationFor(visit), area: content.area ?? areaAt(visit.request.path) },
      isDemo: isDemo(),
      assetsFor: (widgets) => assets.forWidgets(widgets),
    });
  };
}

function configurationFor(visit: Visit): PageConfiguration {
  const given = settings();
  return {
    CSRF: issueSecurityId(visit),
    PAYWALL_DAILY_TIME: given.PAYWALL_DAILY_TIME,
    DESMOS_API_KEY: given.DESMOS_API_KEY ?? null,
    recaptchaKey: given.RECAPTCHA_SITE_KEY ?? null,
    intercomAppID: given.INTERCOM_APP_ID ?? null,
    stripePublicKey: paymentAccount()?.publicKey ?? null,
    memberId: visit.member?.id ?? null,
    hasPaywall: given.PAYWALL === 'on',
    keepsMailInOutbox: isDemo() && !given.SMTP_URL,
  };
}
