import { widget } from '#shared/kit/widget.ts';
import { coachingView } from './schemas.ts';

export const coachingWidget = widget('ncea-coaching', { coaching: coachingView });
