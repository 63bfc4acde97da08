import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { below } from '#shared/kit/theme.ts';
import { Button, type ButtonLook } from './button.tsx';

interface DropdownProps {
  /** For a face that is not words. */
  label?: string;
  /** What the button shows. */
  face: ReactNode;
  /** Without one, the face is all there is to see. */
  look?: ButtonLook & { isBusy?: boolean };
  children: ReactNode;
}

/** A button that reveals a short list of links and actions. */
export function Dropdown({ label, face, look, children }: DropdownProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const isWithin = (element: Element | null | undefined, event: Event): boolean =>
      event.composedPath().includes(element as EventTarget);
    addEventListener('click', (event) => isWithin(button.current, event) || setOpen(false), { signal });
    addEventListener('focusin', (event) => isWithin(button.current?.parentElement, event) || setOpen(false), {
      signal,
    });
    addEventListener(
      'keydown',
      (event) => event.key === 'Escape' && (setOpen(false), button.current?.focus()),
      { signal },
    );
    return () => listening.abort();
  }, [isOpen]);

  const opener = {
    ref: button,
    'aria-label': label,
    'aria-expanded': isOpen,
    onClick: () => setOpen(!isOpen),
  };
  return (
    <Anchor>
      {look ? (
        <Button {...look} {...opener}>
          {face}
          <ChevronDown aria-hidden />
        </Button>
      ) : (
        <button type="button" {...opener}>
          {face}
        </button>
      )}
      {isOpen && (
        <Panel data-beside-button={look && ''} onClickCapture={() => button.current?.focus()}>
          {children}
        </Panel>
      )}
    </Anchor>
  );
}

export const MenuList = styled.div`
  display: grid;

  & > :is(a, button) {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 10px 12px;
    border: 0;
    border-radius: var(--radius-control);
    background: none;
    color: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;

    &:hover,
    &[aria-current] {
      background: var(--purple-tint);
      color: var(--purple);
    }
  }
`;

const Anchor = styled.div`
  position: relative;

  & > button:not(.button) {
    display: block;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: pointer;
  }
`;

const Panel = styled(MenuList)`
  --focus: var(--purple);
  position: absolute;
  top: calc(100% + 8px);
  right: 0;
  z-index: ${({ theme }) => theme.zIndex.overlay};
  width: 240px;
  padding: 8px;
  border-radius: var(--radius-card);
  background: var(--card);
  box-shadow: var(--shadow-floating);
  color: var(--text);

  ${below('sm')} {
    &[data-beside-button] {
      right: auto;
      left: 0;
    }
  }
`;
