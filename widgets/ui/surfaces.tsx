import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Theme, Tone } from '#shared/kit/theme.ts';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** An error interrupts a screen reader. Other notices are read in their place. */
export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Card({ title, action, children }: CardProps): ReactNode {
  return (
    <section className="card stack" aria-label={title}>
      <div className="spread">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: ReactNode;
  /** The buttons that do what the text suggests. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className="card empty-state">
      <Icon aria-hidden />
      <h2>{title}</h2>
      <p>{text}</p>
      {children && <div className="cluster">{children}</div>}
    </div>
  );
}

interface RowProps {
  title: ReactNode;
  /** Makes the title a link, as `onOpen` makes it a button. */
  url?: string;
  onOpen?: () => void;
  detail?: ReactNode;
  children?: ReactNode;
}

/** A line in a `<ul className="rows">`. Its children sit at the end. */
export function Row({ title, url, onOpen, detail, children }: RowProps): ReactNode {
  const Title = url ? 'a' : onOpen ? 'button' : 'p';
  return (
    <li>
      <div>
        <Title className="row-title" href={url} onClick={onOpen}>
          {title}
        </Title>
        {detail && <p className="muted small">{detail}</p>}
      </div>
      {children}
    </li>
  );
}

export const Paragraph = styled.p<{ $size?: keyof Theme['paragraph']; $muted?: boolean }>`
  color: ${({ $muted }) => ($muted ? 'var(--muted)' : 'inherit')};
  font-size: ${({ $size = 'md', theme }) => theme.paragraph[$size]};
`;
