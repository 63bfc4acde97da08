import { widget } from '#shared/kit/widget.ts';
import { family, parentOverview } from './schemas.ts';

export const parentPlatformWidget = widget('parent-platform', { overview: parentOverview });
export const familyWidget = widget('family-links', { family });
