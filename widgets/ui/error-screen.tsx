import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { contactUrl } from '#shared/kit/urls.ts';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { Button, LinkButton } from './button.tsx';

export function ErrorScreen({ message, code }: { message?: string; code?: string }): ReactNode {
  return (
    <div className="card empty-state" role="alert">
      <h2>Something went wrong</h2>
      {message && <p>{message}</p>}
      <p>First, try reloading the page</p>
      <div className="cluster">
        <Button onClick={() => location.reload()}>Reload page</Button>
        <LinkButton variant="white" href={contactUrl('Something went wrong', code, pageConfiguration().area)}>
          Contact us
        </LinkButton>
      </div>
    </div>
  );
}

/** For when the providers themselves have failed, so it needs none of them. */
export function LastResort(): ReactNode {
  return (
    <Pinned className="notice" data-tone="error" role="alert">
      An error has occurred
    </Pinned>
  );
}

const Pinned = styled.p`
  position: fixed;
  inset: auto 16px 16px;
  text-align: center;
`;
