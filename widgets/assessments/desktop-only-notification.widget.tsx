import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { desktopOnlyWidget } from '#shared/assessments/widgets.ts';
import { below } from '#shared/kit/theme.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAddress } from '../runtime/use-address.ts';
import { CopyField } from '../ui/copy-field.tsx';

export const widget = defineWidget(desktopOnlyWidget, DesktopOnly);

function DesktopOnly(): ReactNode {
  return (
    <OnSmallScreens className="card stack">
      <p>
        <strong>This screen needs a larger display.</strong> Copy the link, and open it on a laptop. You can
        carry on here, but it is cramped.
      </p>
      <CopyField label="Link to this page" link={useAddress()} />
    </OnSmallScreens>
  );
}

const OnSmallScreens = styled.div`
  && {
    display: none;

    ${below('dashboardBreakpoint')} {
      display: flex;
    }
  }
`;
