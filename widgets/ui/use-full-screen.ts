import { useEffect } from 'react';

/** Fills the screen while the component is shown. A browser that refuses still shows it in the whole window. */
export function useFullScreen(): void {
  useEffect(() => {
    // A dialog is drawn above the page only if it opened after the page went full screen.
    const dialog = document.querySelector<HTMLDialogElement>('dialog[data-shape="full"]');
    void document.documentElement.requestFullscreen?.().then(
      () => raise(dialog),
      () => {},
    );
    return () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
}

function raise(dialog: HTMLDialogElement | null): void {
  if (!dialog?.isConnected) return;
  const focused = document.activeElement;
  dialog.close();
  dialog.showModal();
  if (focused instanceof HTMLElement) focused.focus();
}
