import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { pathParameters } from '#shared/kit/endpoint.ts';
import { visitor } from '#tests/support/people.ts';

const routes = domains.flatMap((domain) => domain.routes);
const pages = domains.flatMap((domain) => domain.pages);
const named = (list) => list.map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint]);

test('what is open to visitors is this, and no more', () => {
  expect(
    routes
      .filter((route) => route.openToVisitors)
      .map(({ endpoint }) => endpoint.path)
      .sort(),
  ).toEqual([
    '/auth/claim-account',
    '/auth/confirm-email',
    '/auth/provider/claim',
    '/auth/provider/register',
    '/auth/provider/start',
    '/auth/register',
    '/auth/reset-password',
    '/auth/sign-in',
    '/auth/sign-out',
    '/auth/two-step',
    '/classrooms/interest',
    '/classrooms/school-list-upload',
    '/errors',
    '/member/forgot-password',
    '/menu/menu-info',
    '/ncea/sample-question/answer',
    '/notifications/unsubscribe',
    '/pathways/demo',
    '/school-directory',
    '/study-game/answer',
    '/support/messages',
  ]);
  expect(
    pages
      .filter((page) => page.openToVisitors)
      .map(({ path }) => path)
      .sort(),
  ).toEqual([
    '/',
    '/calendar/:token',
    '/choose-password',
    '/claim-account',
    '/confirm-email',
    '/contact',
    '/demo',
    '/for-classes',
    '/for-schools',
    '/forgot-password',
    '/gallery',
    '/outbox',
    '/pricing',
    '/privacy',
    '/register',
    '/search',
    '/sign-in',
    '/sign-in/:provider/return',
    '/sign-in/finish',
    '/sign-in/two-step',
    '/slip',
    '/standards/:number',
    '/study-game',
    '/study-game/round',
    '/subjects',
    '/subjects/:within/:slug',
    '/try-a-pathway',
    '/try-an-assessment',
    '/try/:name',
    '/unsubscribe',
  ]);
});

test.each(named(routes.filter((route) => !route.openToVisitors)))(
  '%s refuses a visitor',
  async (_, endpoint) => {
    const input = Object.fromEntries(pathParameters(endpoint.path).map((name) => [name, 1]));
    expect(await visitor().attempt(endpoint, input)).toMatchObject({
      status: 401,
      body: { errors: expect.any(String) },
    });
  },
);

test.each(pages.filter((page) => !page.openToVisitors).map(({ path }) => path))(
  '%s sends a visitor to sign in, and back',
  async (path) => {
    const url = path.replace(/:\w+/g, '1');
    expect((await visitor().fetch(url)).headers.get('location')).toBe(
      `/sign-in?next=${encodeURIComponent(url)}`,
    );
  },
);

test('the API description marks exactly the open calls', async () => {
  const { paths } = (await visitor().fetch('/api/openapi.json')).body;
  for (const { endpoint, openToVisitors } of routes) {
    expect(paths[`/api${endpoint.path}`][endpoint.method.toLowerCase()].security).toEqual(
      openToVisitors ? [] : undefined,
    );
  }
});
