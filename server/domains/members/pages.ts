import { type Page, page } from '#server/platform/http/page.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { isDemo } from '#server/platform/settings.ts';
import { localPath } from '#shared/kit/urls.ts';
import { homeUrl, role } from '#shared/members/roles.ts';
import { teacherInvitationUrl } from '#shared/schools/urls.ts';
import { choosePasswordPage, confirmEmailPage, expiredLinkPage } from '#templates/members/link-pages.tsx';
import { type SignInForm, signInPage } from '#templates/members/sign-in-page.tsx';
import { offeredProviders } from './providers/openid.ts';
import { findToken } from './tokens.ts';

export const pages: Page[] = [
  formPage('/register', 'register'),
  formPage('/sign-in', 'sign-in'),
  formPage('/slip', 'slip'),
  formPage('/forgot-password', 'forgot-password'),

  page('/choose-password', anyone, async (_, visit) => {
    const token = queryText(visit, 'token') ?? '';
    const found = await findToken('set-password', token);
    if (!found) return expiredLinkPage('/forgot-password');
    const login = found.email ?? found.username ?? '';
    return choosePasswordPage({
      token,
      login,
      firstName: found.firstName,
      next: localPath(queryText(visit, 'next')),
    });
  }),

  page('/confirm-email', anyone, async (_, visit) => {
    const token = queryText(visit, 'token') ?? '';
    const found = await findToken('confirm-email', token);
    if (!found?.email) return expiredLinkPage('/account');
    return confirmEmailPage({ token, email: found.email, name: `${found.firstName} ${found.lastName}` });
  }),
];

function formPage(path: string, form: SignInForm): Page {
  return page(path, anyone, ({ member }, visit) => {
    const next = localPath(queryText(visit, 'next'));
    if (member && form === 'forgot-password') return { redirect: '/account' };
    if (member) return { redirect: next ?? homeUrl(member) };
    const invitedAs = next?.startsWith(teacherInvitationUrl()) ? 'Teacher' : undefined;
    return signInPage({
      form,
      next,
      role: role.safeParse(queryText(visit, 'role')).data ?? invitedAs,
      providers: offeredProviders(),
      isDemo: isDemo(),
    });
  });
}
