import { type ReactNode, useMemo } from 'react';
import { styled } from 'styled-components';
import type { PropsOf } from '#shared/kit/widget.ts';
import { universityTeachingPageWidget } from '#shared/learning/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { goWithinPage, useAddress } from '../runtime/use-address.ts';

export const widget = defineWidget(universityTeachingPageWidget, UniversityTeachingPage);

/** A course is taken a topic at a time, so of the server's HTML for every topic this shows one. */
function UniversityTeachingPage({
  topics,
  nextSlug,
  html,
}: PropsOf<typeof universityTeachingPageWidget> & { html: string }): ReactNode {
  const asked = new URL(useAddress()).hash.slice(1);
  const current = topics.find(({ slug }) => slug === asked)?.slug ?? nextSlug;
  const cards = useMemo(() => ({ __html: html }), [html]);
  return (
    <div className="stack">
      <Topics className="card" aria-label="Topics">
        {topics.map(({ slug, title, completed, total }, index) => (
          <a
            key={slug}
            href={`#${slug}`}
            aria-current={slug === current}
            onClick={(event) => (event.preventDefault(), goWithinPage(`#${slug}`))}
          >
            <span className="muted small">{`Topic ${index + 1}`}</span>
            <strong>{title}</strong>
            <progress value={completed} max={total} aria-hidden />
            <span className="muted small">{`${completed} of ${total} activities done`}</span>
          </a>
        ))}
      </Topics>
      <Cards $shown={current} dangerouslySetInnerHTML={cards} />
    </div>
  );
}

const Topics = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 8px;

  a {
    display: grid;
    grid-template-rows: auto 1fr auto auto;
    gap: 4px;
    padding: 12px;
    border: 1px solid var(--divider);
    border-radius: var(--radius-control);
    font-weight: 400;
    text-decoration: none;
  }

  a[aria-current='true'] {
    border-color: var(--purple);
    background: var(--purple-tint);
  }

  progress {
    width: 100%;
  }
`;

const Cards = styled.div<{ $shown: string }>`
  & > section:not([id='${({ $shown }) => $shown}']) {
    display: none;
  }
`;
