import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { PageContent } from '#templates/layouts/document.tsx';
import { settings } from '../settings.ts';
import { servesHttps } from './cookies.ts';

const intercom = {
  script: 'https://widget.intercom.io https://js.intercomcdn.com',
  connect:
    'https://*.intercom.io wss://*.intercom.io https://*.intercomcdn.com https://*.intercom-messenger.com wss://*.intercom-messenger.com',
  media: 'https://*.intercomcdn.com https://*.intercomassets.com',
};

const desmos = { script: "https://www.desmos.com 'unsafe-eval'", worker: 'blob:', font: 'data:' };

const recaptcha = {
  script: 'https://www.google.com/recaptcha/ https://www.gstatic.com/recaptcha/',
  connect: 'https://www.google.com/recaptcha/',
  frame: 'https://www.google.com/recaptcha/ https://recaptcha.google.com/recaptcha/',
};

const stripe = {
  script: 'https://js.stripe.com https://*.js.stripe.com',
  connect: 'https://api.stripe.com',
  frame: 'https://js.stripe.com https://*.js.stripe.com https://hooks.stripe.com',
};

export function securityHeaders(): RequestHandler[] {
  const standard = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    strictTransportSecurity: servesHttps(),
    xFrameOptions: { action: 'deny' },
  });
  // Laptops are shared, so nothing but the assets, which set their own rule, may wait in a cache for the Back button.
  const neverStore: RequestHandler = (_, response, next) => {
    response.setHeader('Cache-Control', 'no-store');
    next();
  };
  return [standard, neverStore];
}

/** A page's policy. `hotReload` is the development server's socket. */
export function contentSecurityPolicy(
  nonce: string,
  allow: PageContent['admits'] & { hotReload?: string },
): string {
  const chat = allow.chat && settings().INTERCOM_APP_ID ? intercom : undefined;
  const grapher = allow.grapher && settings().DESMOS_API_KEY ? desmos : undefined;
  const guard = allow.recaptcha && settings().RECAPTCHA_SITE_KEY ? recaptcha : undefined;
  const cards = allow.cards && settings().STRIPE_PUBLIC_KEY ? stripe : undefined;
  const directives = [
    ['default-src', "'self'"],
    ['script-src', "'self'", chat?.script, grapher?.script, guard?.script, cards?.script],
    ['style-src', "'self'", chat || grapher || guard || cards ? "'unsafe-inline'" : `'nonce-${nonce}'`],
    // KaTeX places every glyph with a style attribute. Authors' own markup loses them when it is sanitised.
    ['style-src-attr', "'unsafe-inline'"],
    ['connect-src', "'self'", chat?.connect, guard?.connect, cards?.connect, allow.hotReload],
    ['img-src', "'self'", 'data:', chat?.media],
    ['font-src', "'self'", chat?.media, grapher?.font],
    ['worker-src', "'self'", grapher?.worker],
    ['frame-src', allow.embeds ?? "'self'", guard?.frame, cards?.frame],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', "'none'"],
  ];
  return directives.map((words) => words.filter(Boolean).join(' ')).join('; ');
}
