import { checkEditable, viewsClassroom } from '#server/domains/classrooms/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { classesOfDepartment, leadsDepartment } from '#server/domains/schools/index.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { commonTestsCall } from '#shared/assessments/common-tests-api.ts';
import { markingApi as api } from '#shared/assessments/marking-api.ts';
import { printPaper, printScript, zipScripts } from '../downloads.ts';
import { editsScript, editsSitting, viewsScript, viewsScriptInClass, viewsSitting } from '../policies.ts';
import { analysisOf } from './analysis.ts';
import { drawSample, isChecker, sampleOf, saveCheckMark } from './check-marking.ts';
import { bankComment, commentsOf, unbankComment } from './comment-bank.ts';
import { commonTestsOf } from './common-tests.ts';
import { offerResubmission } from './internals.ts';
import { exportResults, markbookOf, progressOf } from './markbook.ts';
import { overviewOf } from './overview.ts';
import { enterPaperMarks } from './paper-marks.ts';
import { keyOf, previewRegrade, regrade } from './regrading.ts';
import { release } from './releasing.ts';
import { markGroup, saveMarking, settleLateAnswer } from './saving.ts';
import { answerGroups, scriptToMark, unmarkedScript } from './scripts.ts';

const checksScript = narrow(viewsScript, async (taught) => {
  if (!(await isChecker(taught))) checkEditable(taught.classroom);
  return {};
});

export const markingRoutes: Route[] = [
  route(api.comments, teacher, ({ member }) => commentsOf(member.id)),
  route(api.bankComment, teacher, ({ member }, comment) => bankComment(member.id, comment)),
  route(api.unbankComment, teacher, ({ member }, { commentId }) => unbankComment(member.id, commentId)),

  route(api.markbook, viewsClassroom, ({ classroom }) => markbookOf(classroom)),
  route(api.progress, viewsClassroom, ({ classroom }, { studentId }) => progressOf(classroom, studentId)),
  route(api.export, viewsClassroom, ({ classroom }, { sittingId, format }) =>
    exportResults(classroom, sittingId, format),
  ),
  route(api.downloadMany, viewsClassroom, ({ classroom }, { responseIds }) =>
    zipScripts(classroom, responseIds),
  ),

  route(api.overview, viewsSitting, overviewOf),
  route(api.question, viewsSitting, ({ sitting }, { position }) => answerGroups(sitting, position)),
  route(api.analysis, viewsSitting, ({ sitting }) => analysisOf(sitting)),
  route(api.checkMarks, viewsSitting, sampleOf),
  route(api.print, viewsSitting, ({ sitting }, { withSchedule }) => printPaper(sitting, withSchedule)),
  route(api.script, viewsScriptInClass, ({ sitting, script }) => scriptToMark(sitting, script)),
  route(api.download, viewsScriptInClass, ({ sitting, script }) => printScript(sitting, script)),
  route(api.examResponse, viewsScript, ({ sitting, script }) => unmarkedScript(sitting, script)),

  route(api.markGroup, editsSitting, markGroup),
  route(api.key, editsSitting, ({ sitting }, { position }) => keyOf(sitting, position)),
  route(api.previewRegrade, editsSitting, previewRegrade),
  route(api.regrade, editsSitting, regrade),
  route(api.release, editsSitting, release),
  route(api.enterMarks, editsSitting, (taught, { rows }) => enterPaperMarks(taught, rows)),
  route(api.drawSample, editsSitting, (taught, { size }) => drawSample(taught, size)),
  route(api.save, editsScript, (taught, { marking }) => saveMarking(taught, marking)),
  route(api.settleLate, editsScript, (taught, { position, accept }) =>
    settleLateAnswer(taught, position, accept),
  ),
  route(api.offerResubmission, editsScript, (taught, { dueAt }) => offerResubmission(taught, dueAt)),
  route(api.checkMark, checksScript, saveCheckMark),

  route(commonTestsCall, leadsDepartment, async ({ school, departmentId }) =>
    commonTestsOf(await classesOfDepartment(school.id, departmentId)),
  ),
];
