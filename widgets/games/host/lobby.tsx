import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { playUrl } from '#shared/games/urls.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Huge, Spotlight } from '../stage-parts.tsx';

export function Lobby({ pin, siteUrl }: { pin: string; siteUrl: string }): ReactNode {
  return (
    <Invitation aria-label="How to join">
      <div className="stack tight">
        <h2>{`Go to ${new URL(siteUrl).host}${playUrl()}`}</h2>
        <Huge>
          <span className="visually-hidden">Game PIN </span>
          {spaced(pin)}
        </Huge>
        <p>Or choose “Join the game” on your home page.</p>
      </div>
      <QrCode text={siteUrl + playUrl(pin)} label="QR code for joining this game" />
    </Invitation>
  );
}

export function spaced(pin: string): string {
  return `${pin.slice(0, 3)} ${pin.slice(3)}`;
}

const Invitation = styled(Spotlight)`
  flex-flow: row wrap;
  gap: 24px 72px;

  svg {
    width: 220px;
    height: 220px;
    border-radius: var(--radius-control);
    background: var(--card);
  }
`;
