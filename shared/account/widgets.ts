import * as z from 'zod/mini';
import { widget } from '#shared/kit/widget.ts';
import { studentClass } from '#shared/classrooms/schemas.ts';
import { breadcrumb, menuInfo } from './api.ts';

export const breadcrumbsSlotId = 'breadcrumbs';

export const topNavigationWidget = widget('top-navigation', {
  menu: menuInfo,
  breadcrumbs: z.array(breadcrumb),
});

export const mobileNavigationWidget = widget('mobile-navigation', { section: z.optional(z.string()) });

export const navigationModalsWidget = widget('navigation-modals', {});

export const queryDevToolsWidget = widget('query-dev-tools', {});

export const notFoundWidget = widget('404-page', {});

export const claimAccountWidget = widget('claim-account', {
  token: z.string(),
  email: z.string(),
  classes: z.array(studentClass),
});

export const designGalleryWidget = widget('design-gallery', { isTeacher: z.boolean() });
