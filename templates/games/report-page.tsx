import type { ReactNode } from 'react';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { ordinal } from '#shared/games/rules.ts';
import type { Placing, SpreadRow } from '#shared/games/schemas.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { tally } from '#shared/kit/lists.ts';
import { counted, percentage } from '#shared/kit/text.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Badge } from '../parts/badge.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';

interface ReportedQuestion {
  position: number;
  /** A skipped question takes none. */
  number: number;
  stemHtml: string;
  spread: SpreadRow[];
  right: number;
  present: number;
}

interface ReportedPlayer extends Placing {
  team: string | null;
  firstPosition: number;
  answers: { position: number; isCorrect: boolean; misconception: string | null }[];
}

export interface GameReport {
  title: string;
  playedAt: Date;
  questions: ReportedQuestion[];
  players: ReportedPlayer[];
  teams: Placing[];
  absent: string[];
}

export function gameReportPage(classroom: { id: number; name: string }, report: GameReport): PageContent {
  const { title, playedAt, questions, players, teams, absent } = report;
  const facts = [
    formatDayAndTime(playedAt),
    counted(players.length, 'player'),
    counted(questions.length, 'question'),
  ];
  const body = (
    <>
      <PageHeading title={title} lead={`Game report · ${facts.join(' · ')}`}>
        <a className="button" data-variant="white" href={classroomUrl(classroom.id)}>
          Class insights
        </a>
      </PageHeading>
      <div className="with-aside">
        <div className="stack">
          {questions.length === 0 && <NothingAsked />}
          <Misconceptions players={players} />
          {questions.map((question) => (
            <Question key={question.position} {...question} />
          ))}
        </div>
        <div className="stack">
          {teams.length > 0 && <Teams teams={teams} />}
          <Players players={players} questions={questions} absent={absent} />
        </div>
      </div>
    </>
  );
  const breadcrumbs = [
    { id: 'classrooms', label: 'Classes', url: '/classrooms' },
    { id: 'classroom', label: classroom.name, url: classroomUrl(classroom.id, 'games') },
    { id: 'game', label: 'Game report' },
  ];
  return { title: `Game report: ${title}`, section: '/classrooms', breadcrumbs, body };
}

function NothingAsked(): ReactNode {
  return (
    <div className="card empty-state">
      <h2>No question was finished</h2>
      <p>A question appears here once its answers have been shown.</p>
    </div>
  );
}

function Misconceptions({ players }: Pick<GameReport, 'players'>): ReactNode {
  const held = (name: string): ReportedPlayer[] =>
    players.filter(({ answers }) => answers.some(({ misconception }) => misconception === name));
  const commonest = tally(
    players.flatMap(({ answers }) => answers.flatMap(({ misconception }) => misconception ?? [])),
  );
  if (commonest.length === 0) return null;
  return (
    <section className="card">
      <h2>Worth reteaching</h2>
      <ul className="rows">
        {commonest.slice(0, 3).map(({ item }) => (
          <Row
            key={item}
            title={item}
            detail={held(item)
              .map(({ name }) => name)
              .join(', ')}
          >
            <Badge tone="warning" words={counted(held(item).length, 'student')} />
          </Row>
        ))}
      </ul>
    </section>
  );
}

function Question({ number, stemHtml, spread, right, present }: ReportedQuestion): ReactNode {
  const share = percentage(right, present);
  return (
    <section className="card stack">
      <div className="spread">
        <h2>{`Question ${number}`}</h2>
        <Badge tone={share < 50 ? 'warning' : 'success'} words={`${right} of ${present} right`} />
      </div>
      <div className="prose" dangerouslySetInnerHTML={{ __html: stemHtml }} />
      <ul className="rows">
        {spread.map(({ labelHtml, misconception, count, isCorrect }, index) => (
          <li key={index}>
            <div>
              <span dangerouslySetInnerHTML={{ __html: labelHtml }} />
              {misconception && <p className={labelHtml && 'muted small'}>{misconception}</p>}
            </div>
            <Badge tone={isCorrect ? 'success' : 'neutral'} words={`${isCorrect ? 'Right: ' : ''}${count}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Teams({ teams }: Pick<GameReport, 'teams'>): ReactNode {
  return (
    <section className="card">
      <h2>Teams</h2>
      <ul className="rows">
        {teams.map(({ name, place, score }) => (
          <Row key={name} title={name} detail={ordinal(place)}>
            <span>{counted(score, 'point')}</span>
          </Row>
        ))}
      </ul>
    </section>
  );
}

function Players({
  players,
  questions,
  absent,
}: Pick<GameReport, 'players' | 'questions' | 'absent'>): ReactNode {
  return (
    <section className="card">
      <h2>Players</h2>
      <ul className="rows">
        {players.map((player) => (
          <Row key={player.name} title={player.name} detail={resultInWords(player, questions)}>
            <Badge tone="neutral" words={counted(player.score, 'point')} />
          </Row>
        ))}
      </ul>
      {absent.length > 0 && (
        <p className="muted small card-action">{`Did not play: ${absent.join(', ')}.`}</p>
      )}
    </section>
  );
}

function resultInWords(
  { team, firstPosition, answers }: ReportedPlayer,
  questions: ReportedQuestion[],
): string {
  const asked = questions.filter(({ position }) => position >= firstPosition);
  const missed = asked.filter(
    ({ position }) => !answers.some((answer) => answer.position === position && answer.isCorrect),
  );
  return [
    team,
    `${asked.length - missed.length} of ${asked.length} right`,
    missed.length > 0 && `missed ${missed.map(({ number }) => `Q${number}`).join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
