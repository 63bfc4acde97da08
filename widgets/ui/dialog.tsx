import { X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { Button } from './button.tsx';

interface DialogProps {
  title: string;
  shape?: 'standard' | 'wide' | 'drawer' | 'full';
  /** A modal dialog would cover another party's overlay, such as a bank's check, and make it inert. */
  isLowered?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({
  title,
  shape = 'standard',
  isLowered = false,
  onClose,
  children,
}: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    if (isLowered) dialog?.show();
    else dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input:not([readonly])')?.focus();
    return () => dialog?.close();
  }, [isLowered]);

  // React passes a nested dialog's event on to this one, and a dialog that was only raised is still open.
  function onClosed({ target }: SyntheticEvent): void {
    if (target === element.current && !element.current.open) onClose();
  }

  return (
    <Frame ref={element} data-shape={shape} aria-labelledby={titleId} onClose={onClosed}>
      <div className="stack">
        <Heading>
          <h2 id={titleId}>{title}</h2>
          <Button variant="transparent" aria-label="Close" onClick={onClose}>
            <X aria-hidden />
          </Button>
        </Heading>
        {children}
      </div>
    </Frame>
  );
}

/** A dialog's buttons, with the main one last. They stay in view while long content scrolls. */
export const DialogActions = styled.div`
  position: sticky;
  bottom: calc(-1 * var(--padding));
  z-index: ${({ theme }) => theme.zIndex.sticky};
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  justify-content: flex-end;
  margin-bottom: calc(-1 * var(--padding));
  padding-block: 8px var(--padding);
  background: var(--card);
`;

const Frame = styled.dialog`
  --focus: var(--purple);
  --padding: clamp(16px, 4vw, 24px);
  width: 520px;
  max-width: calc(100vw - 24px);
  margin: auto;
  padding: var(--padding);
  border: 0;
  border-radius: var(--radius-card);
  background: var(--card);
  box-shadow: var(--shadow-floating);
  color: var(--text);
  font-size: var(--paragraph-md);
  font-weight: 400;
  scroll-padding-block: 56px 80px;

  &::backdrop {
    background: rgb(31 22 48 / 0.55);
  }

  &:not(:modal) {
    position: fixed;
    inset: 0;
    z-index: ${({ theme }) => theme.zIndex.overlay};
    max-height: calc(100% - 38px);
    overflow: auto;
    box-shadow: 0 0 0 100vmax rgb(31 22 48 / 0.55);
  }

  &[data-shape='wide'] {
    width: 860px;
  }

  &[data-shape='full'] {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    border-radius: 0;

    & > .stack:not(:has(> form)) {
      height: 100%;
    }
  }

  &[data-shape='drawer'] {
    width: 300px;
    height: 100dvh;
    max-height: none;
    margin: 0;
    border-radius: 0;
  }
`;

const Heading = styled.div`
  position: sticky;
  top: calc(-1 * var(--padding));
  z-index: ${({ theme }) => theme.zIndex.sticky};
  background: var(--card);
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  margin: -8px -8px -4px 0;

  h2 {
    font-size: 22px;
  }
`;
