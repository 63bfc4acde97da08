import type { ReactNode } from 'react';
import { navigationModalsWidget } from '#shared/account/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { takeQueryValue } from '../runtime/use-address.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { modalClosed, modalShown } from './modals-slice.ts';

export const widget = defineWidget(navigationModalsWidget, NavigationModals, () =>
  takeQueryValue('modal') === 'createClass' ? [modalShown('createClass')] : [],
);

const CreateClassDialog = onDemand(
  async () => (await import('../classrooms/create-class-dialog.tsx')).CreateClassDialog,
);
const MobileAppDialog = onDemand(async () => (await import('./mobile-app-dialog.tsx')).MobileAppDialog);

function NavigationModals(): ReactNode {
  const dispatch = useAppDispatch();
  const { createClass, mobileApp } = useAppSelector((state) => state.modals);
  return (
    <>
      {createClass && <CreateClassDialog onClose={() => dispatch(modalClosed('createClass'))} />}
      {mobileApp && <MobileAppDialog onClose={() => dispatch(modalClosed('mobileApp'))} />}
    </>
  );
}
