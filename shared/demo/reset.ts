import { done, endpoint } from '#shared/kit/endpoint.ts';
import { widget } from '#shared/kit/widget.ts';

export const resetDemoCall = endpoint({
  method: 'POST',
  path: '/staff/reset-demo',
  summary: 'Put the demo back to its first state, and sign everyone out. Only a demo has this call',
  input: {},
  output: done,
});

export const resetDemoWidget = widget('reset-demo-site', {});
