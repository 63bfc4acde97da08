import { checkNotSitting, outsideSitting, timedPage } from '#server/domains/access/index.ts';
import { isEditable, isStudentOf } from '#server/domains/classrooms/index.ts';
import { stateOfRun, timeOnRun } from '#server/domains/learning/index.ts';
import { type Page, page, type PageResult } from '#server/platform/http/page.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { pathId, queryText } from '#server/platform/http/visit.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { classroomUrl, studentClassUrl } from '#shared/classrooms/urls.ts';
import { gameReportUrl, playUrl, studyGameUrl, studyRoundUrl } from '#shared/games/urls.ts';
import { gamePage, pinPage } from '#templates/games/live-pages.tsx';
import { gameReportPage } from '#templates/games/report-page.tsx';
import { studyGamePage, studyRoundPage } from '#templates/games/study-pages.tsx';
import { openGamesQuery } from './players.ts';
import { attendedGame, taughtGame, viewsGame } from './policies.ts';
import { gameWithId } from './records.ts';
import { reportOn } from './report.ts';
import { bestScoreOf, demoRound, openStudyRound, skillsToStudy } from './study-game.ts';
import { hostViewOf, playerViewOf } from './views.ts';

export const pages: Page[] = [
  page(playUrl(), outsideSitting, async ({ member }, visit) =>
    pinPage(queryText(visit, 'pin'), await openGamesQuery(member.id).execute()),
  ),

  page('/games/:id', outsideSitting, async ({ member }, visit) => {
    const { id, classroomId } = await gameWithId(pathId(visit));
    return (await isStudentOf(classroomId, member.id)) ? playerPage(member.id, id) : hostPage(member.id, id);
  }),

  page('/games/:id/report', viewsGame, async ({ game, classroom }) =>
    gameReportPage(classroom, await reportOn(game)),
  ),

  page(studyGameUrl, anyone, async ({ member }) =>
    studyGamePage(member && { best: await bestScoreOf(member.id), places: await skillsToStudy(member.id) }),
  ),

  page(studyRoundUrl, anyone, async ({ member }) => {
    if (!member) return studyRoundPage({ ...(await demoRound()), best: 0 });
    checkNotSitting({ member });
    return timedPage(member, timeOnRun({ kind: 'study-game' }), async () =>
      studyRoundPage({
        run: await stateOfRun(await openStudyRound(member.id)),
        best: await bestScoreOf(member.id),
      }),
    );
  }),
];

async function hostPage(teacherId: number, id: number): Promise<PageResult> {
  const { game, classroom } = await taughtGame(teacherId, id);
  if (!isEditable(classroom)) return { redirect: gameReportUrl(game) };
  const host = { view: await hostViewOf(game), siteUrl: absoluteUrl('') };
  return gamePage({ id, title: game.title, classUrl: classroomUrl(classroom.id, 'games'), host });
}

async function playerPage(memberId: number, id: number): Promise<PageResult> {
  const { game, player } = await attendedGame(memberId, id);
  return gamePage({
    id,
    title: game.title,
    classUrl: studentClassUrl(game.classroomId),
    player: player && (await playerViewOf(game, player)),
  });
}
