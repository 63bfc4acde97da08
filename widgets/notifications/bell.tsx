import { Bell as BellIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { notificationsUrl } from '#shared/notifications/urls.ts';

export function Bell({ unread }: { unread: number }): ReactNode {
  return (
    <Link
      href={notificationsUrl}
      aria-label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
    >
      <BellIcon aria-hidden />
      {unread > 0 && <span>{unread}</span>}
    </Link>
  );
}

const Link = styled.a`
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 30px;
  height: 34px;
  color: inherit;
  font-size: 18px;
  text-decoration: none;

  span {
    position: absolute;
    top: -2px;
    left: 15px;
    min-width: 17px;
    padding-inline: 4px;
    border-radius: 9px;
    background: var(--mint);
    color: var(--text);
    font-size: 11px;
    font-weight: 700;
    line-height: 17px;
    text-align: center;
  }
`;
