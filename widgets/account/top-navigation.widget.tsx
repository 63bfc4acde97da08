import type { MouseEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { topNavigationWidget } from '#shared/account/widgets.ts';
import { createClassUrl } from '#shared/classrooms/urls.ts';
import { below } from '#shared/kit/theme.ts';
import { Bell } from '../notifications/bell.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useReturnToTab } from '../runtime/use-address.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { LinkButton } from '../ui/button.tsx';
import { Dropdown } from '../ui/dropdown.tsx';
import { AccountActions } from './account-actions.tsx';
import { BreadcrumbTrail } from './breadcrumb-trail.tsx';
import { breadcrumbs } from './breadcrumbs-slice.ts';
import { menu } from './menu-slice.ts';
import { modalShown } from './modals-slice.ts';

export const widget = defineWidget(topNavigationWidget, TopNavigation, (props) => [
  menu.received(props.menu),
  ...props.breadcrumbs.map((crumb, index) =>
    index === 0 ? breadcrumbs.set(crumb) : breadcrumbs.push(crumb),
  ),
]);

function TopNavigation(): ReactNode {
  const dispatch = useAppDispatch();
  const { member, name, initials, actionButton, ctaButton, unreadNotifications } = useAppSelector(
    (state) => state.menu.data,
  );

  useReturnToTab(() => void leaveIfSignedOut());

  // A session can end while its page sits open on a shared laptop.
  async function leaveIfSignedOut(): Promise<void> {
    if (!member) return;
    const result = await dispatch(menu.fetch());
    if (menu.fetch.fulfilled.match(result) && !result.payload.member) location.reload();
  }

  function act(event: MouseEvent): void {
    if (actionButton?.url !== createClassUrl) return;
    event.preventDefault();
    dispatch(modalShown('createClass'));
  }

  return (
    <Actions>
      {ctaButton && (
        <LinkButton variant="transparent" size="sm" href={ctaButton.url}>
          {ctaButton.label}
        </LinkButton>
      )}
      {actionButton && (
        <LinkButton size="sm" href={actionButton.url} onClick={act}>
          {actionButton.label}
        </LinkButton>
      )}
      {member && <Bell unread={unreadNotifications} />}
      {member && (
        <Dropdown label={`Account menu for ${name} (${initials})`} face={<Initials>{initials}</Initials>}>
          <Name>{name}</Name>
          <AccountActions />
        </Dropdown>
      )}
      <BreadcrumbTrail />
    </Actions>
  );
}

const Actions = styled.div`
  display: flex;
  gap: 16px;
  align-items: center;

  ${below('sm')} {
    gap: 8px;
  }
`;

const Initials = styled.span`
  display: grid;
  place-items: center;
  width: 34px;
  height: 34px;
  border-radius: 50%;
  background: var(--mint);
  color: var(--text);
  font-size: 13px;
  font-weight: 700;
`;

const Name = styled.p`
  margin-bottom: 4px;
  padding: 8px 12px 12px;
  border-bottom: 1px solid var(--divider);
  font-weight: 700;
  overflow-wrap: anywhere;
`;
