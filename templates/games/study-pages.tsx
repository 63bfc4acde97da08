import type { ReactNode } from 'react';
import { type ActivityPlace, standardLabel } from '#shared/curriculum/outline.ts';
import { studyRoundLength } from '#shared/games/rules.ts';
import { playUrl, studyGameUrl, studyRoundUrl } from '#shared/games/urls.ts';
import { studyGameWidget } from '#shared/games/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { Widget } from '../parts/widget.tsx';

export function studyGamePage(own: { best: number; places: ActivityPlace[] } | null): PageContent {
  const body = (
    <>
      <PageHeading title="Study game" />
      <section className="next-step">
        <div>
          <p className="eyebrow">
            {own?.best ? `Your best is ${counted(own.best, 'point')}` : 'About five minutes'}
          </p>
          <h2>{`${studyRoundLength} questions, one try each`}</h2>
          <p>Each right answer in a row is worth more than the last. There is no clock.</p>
        </div>
        <a className="button" data-size="lg" href={studyRoundUrl}>
          Play
        </a>
      </section>
      {own ? (
        <section className="card">
          <h2>In your next round</h2>
          <p className="muted small">The skills that need work most. Your answers count as practice.</p>
          <ul className="rows">
            {own.places.map(({ standard, skill, subSkill }) => (
              <Row
                key={subSkill.id}
                title={skill.title}
                detail={`${standardLabel(standard)} · ${subSkill.grade.name}`}
              />
            ))}
          </ul>
        </section>
      ) : (
        <p className="muted">
          This round is numeracy and algebra. <a href="/register">With a free account</a>, it picks the skills
          that you need most.
        </p>
      )}
    </>
  );
  return { title: 'Study game', layout: 'reading', body };
}

export function studyRoundPage(props: PropsOf<typeof studyGameWidget>): PageContent {
  const body = (
    <>
      <PageHeading title="Study game" />
      <Widget of={studyGameWidget} props={props} />
    </>
  );
  return { title: 'Study game', layout: 'reading', admits: { grapher: true }, body };
}

export function GamesCard(): ReactNode {
  return (
    <section className="card">
      <h2>Games</h2>
      <p className="muted small">Build a streak on the skills that need it most, or join your class.</p>
      <div className="cluster card-action">
        <a className="button" data-variant="white" href={studyGameUrl}>
          Study game
        </a>
        <a className="button" data-variant="link" href={playUrl()}>
          Enter a game PIN
        </a>
      </div>
    </section>
  );
}
