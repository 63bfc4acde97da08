import type { ReactNode } from 'react';
import { resetDemoCall, resetDemoWidget } from '#shared/demo/reset.ts';
import { signInUrl } from '#shared/kit/urls.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Card } from '../ui/surfaces.tsx';

export const widget = defineWidget(resetDemoWidget, ResetDemo);

function ResetDemo(): ReactNode {
  return (
    <Card title="The demo">
      <p className="muted">Put Demo College and the library back as they were on the first day.</p>
      <div>
        <ConfirmButton
          look={{ colour: 'error' }}
          title="Reset the demo?"
          action="Reset the demo"
          endpoint={resetDemoCall}
          input={{}}
          onDone={() => location.assign(signInUrl())}
        >
          Every account, class, answer and edit made here is deleted, and everyone is signed out. It takes
          about 20 seconds, and the site waits until it is done.
        </ConfirmButton>
      </div>
    </Card>
  );
}
