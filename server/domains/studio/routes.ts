import { outsideSitting } from '#server/domains/access/index.ts';
import { joinParts } from '#server/domains/curriculum/index.ts';
import { staffMember } from '#server/domains/members/index.ts';
import type { Policy } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import type { Endpoint, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { blankDocument } from '#shared/studio/activity-fields.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { exchangeApi } from '#shared/studio/exchange-api.ts';
import { fixesApi } from '#shared/studio/fixes-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { copyActivity, copySkill, sourcesFor } from './adding.ts';
import { planRestore, restoreArchive } from './archives/restore.ts';
import { writeArchive } from './archives/write.ts';
import { draftOf, revert, saveDraft, setAside, startActivity } from './drafts.ts';
import { exportQuestions } from './exporting.ts';
import { clearQuestion, fixesFor } from './fixing/queue.ts';
import { closeReports, reportMistake } from './fixing/reports.ts';
import { historyOf } from './history.ts';
import { importQuestions, previewImport } from './importing.ts';
import { createCollection, partIn, reorder, retitleCollection, saveSkill, setRemoved } from './outlining.ts';
import {
  author,
  type EditedStandard,
  editsActivity,
  editsLibraryStandard,
  editsStandard,
  editsTopic,
} from './policies.ts';
import { notePresence } from './presence.ts';
import { tryQuestion } from './preview.ts';
import { publishActivity } from './publishing.ts';
import { questionSheetTemplate } from './question-files/index.ts';
import {
  createStandard,
  createTopic,
  editStandard,
  editTopic,
  moveToStage,
  recordReview,
  standardsFor,
} from './standards.ts';
import { rereadTree } from './tree.ts';
import {
  countQuestionFile,
  countUpload,
  receivePart,
  storeCaptions,
  storeFile,
  storeVideo,
} from './uploads.ts';

const outlineRoutes = [
  route(treeApi.standards, author, ({ member }) => standardsFor(member)),
  route(treeApi.sources, author, ({ member }) => sourcesFor(member)),
  route(treeApi.addStandard, staffMember, ({ member }, facts) => createStandard(member, facts)),
  route(treeApi.addTopic, author, ({ member }, topic) => createTopic(member, topic)),
  route(treeApi.tree, editsStandard, ({ tree }) => tree),
  route(treeApi.addActivity, editsStandard, async ({ member, tree }, { collectionId, type, title }) => ({
    id: await startActivity(member, partIn(tree, 'collections', collectionId), blankDocument(type, title)),
  })),
  treeChange(treeApi.changeStandard, editsLibraryStandard, (_, facts) => editStandard(facts)),
  treeChange(treeApi.changeTopic, editsTopic, ({ member }, topic) => editTopic(member, topic)),
  treeChange(treeApi.recordReview, editsLibraryStandard, ({ member }, { id, reviewedBy }) =>
    recordReview(member, id, reviewedBy || null),
  ),
  treeChange(treeApi.setStage, editsStandard, (edited, { stage }) => moveToStage(edited, stage)),
  treeChange(treeApi.saveSkill, editsStandard, ({ tree }, skill) => saveSkill(tree, skill)),
  treeChange(treeApi.addCollection, editsStandard, ({ tree }, collection) =>
    createCollection(tree, collection),
  ),
  treeChange(treeApi.renameCollection, editsStandard, ({ tree }, { collectionId, title }) =>
    retitleCollection(tree, collectionId, title),
  ),
  treeChange(treeApi.reorder, editsStandard, ({ tree }, { kind, ids }) => reorder(tree, kind, ids)),
  treeChange(treeApi.setRemoved, editsStandard, ({ tree }, removal) => setRemoved(tree, removal)),
  treeChange(treeApi.copySkill, editsStandard, (edited, { skillId }) => copySkill(edited, skillId)),
  treeChange(treeApi.copyActivity, editsStandard, (edited, { collectionId, activityId }) =>
    copyActivity(edited, collectionId, activityId),
  ),
];

const editingRoutes = [
  route(editingApi.draft, editsActivity, ({ activityId }) => draftOf(activityId)),
  route(editingApi.save, editsActivity, ({ member }, { id, version, document }) =>
    saveDraft(member, id, version, document),
  ),
  route(editingApi.setAside, editsActivity, ({ activityId }) => setAside(activityId)),
  route(editingApi.publish, editsActivity, publishActivity),
  route(editingApi.history, editsActivity, ({ activityId }) => historyOf(activityId)),
  route(editingApi.revert, editsActivity, ({ member }, { id, version, versionId }) =>
    revert(member, id, version, versionId),
  ),
  route(editingApi.presence, editsActivity, ({ member }, { id, isLeaving }) =>
    notePresence(member, id, isLeaving),
  ),
  route(editingApi.tryQuestion, editsActivity, ({ member }, tried) => tryQuestion(member, tried)),
  route(editingApi.uploadFile, author, ({ member }, { file }) =>
    countUpload(member, file).then(() => storeFile(file)),
  ),
  route(editingApi.uploadCaptions, author, ({ member }, { file }) =>
    countUpload(member, file).then(() => storeCaptions(file)),
  ),
  route(editingApi.uploadPart, author, ({ member }, { file }) =>
    countUpload(member, file).then(() => receivePart(file)),
  ),
  route(editingApi.finishVideo, author, (_, { parts }) => storeVideo(parts)),
];

const exchangeRoutes = [
  route(exchangeApi.checkImport, author, ({ member }, { file }) =>
    countQuestionFile(member, file).then(() => previewImport(file)),
  ),
  treeChange(exchangeApi.importQuestions, editsStandard, (edited, wanted) =>
    countQuestionFile(edited.member, wanted.file).then(() => importQuestions(edited, wanted)),
  ),
  route(exchangeApi.sheetTemplate, author, () => questionSheetTemplate()),
  route(exchangeApi.checkExport, editsStandard, ({ tree }, wanted) => exportQuestions(tree, wanted)),
  route(
    exchangeApi.exportQuestions,
    editsStandard,
    async ({ tree }, wanted) => (await exportQuestions(tree, wanted)).file,
  ),
  route(exchangeApi.archive, editsLibraryStandard, ({ tree }) => writeArchive(tree)),
  route(exchangeApi.checkArchive, staffMember, async (_, { parts }) => planRestore(await joinParts(parts))),
  route(exchangeApi.restore, staffMember, async ({ member }, { parts, fingerprint }) =>
    restoreArchive(await joinParts(parts), member.id, fingerprint),
  ),
];

const fixingRoutes = [
  route(fixesApi.report, outsideSitting, ({ member }, { message, ...subject }) =>
    reportMistake(member, subject, message),
  ),
  route(fixesApi.queue, author, ({ member }) => fixesFor(member)),
  route(fixesApi.reply, editsActivity, async (_, { id, reportIds, reply }) => {
    await closeReports(id, reportIds, reply);
  }),
  route(fixesApi.clear, editsActivity, (_, { id, revisionId }) => clearQuestion(id, revisionId)),
];

export const routes: Route[] = [...outlineRoutes, ...editingRoutes, ...exchangeRoutes, ...fixingRoutes];

/** A call that changes a standard, and answers with its tree as it then stands. */
function treeChange<Call extends Endpoint>(
  endpoint: Call,
  policy: Policy<EditedStandard>,
  change: (edited: EditedStandard, input: ParsedInputOf<Call>) => Promise<void>,
): Route {
  return route(endpoint as Endpoint, policy, async (edited, input) => {
    await change(edited, input as ParsedInputOf<Call>);
    return rereadTree(edited.standard);
  });
}
