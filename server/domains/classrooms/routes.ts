import { chooseSeats, seatsOf } from '#server/domains/access/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { seatsApi } from '#shared/classrooms/seats-api.ts';
import { classStandardsApi as standardsApi } from '#shared/classrooms/standards-api.ts';
import { changeSettings, createClassroom, replaceJoinCode } from './classrooms.ts';
import { colleaguesClasses } from './finding-classes.ts';
import { removeClassroom, restoreClassroom, setArchived } from './lifecycle.ts';
import { classTemplates, modulesOf, standardsInArea, subjectAreas } from './offerings.ts';
import { dashboardInfo } from './overview.ts';
import { editsClassroom, ownsClassroom, ownsRemovedClassroom, viewsClassroom } from './policies.ts';
import { seatingOf } from './seats.ts';
import {
  addStandards,
  addStandardToClasses,
  openInsightsOn,
  removeStandard,
  showInInsights,
} from './standards.ts';
import { describe } from './taught-classrooms.ts';

export const routes: Route[] = [
  route(api.create, teacher, ({ member }, details) => createClassroom(member.id, details)),
  route(api.dashboardInfo, teacher, ({ member }) => dashboardInfo(member)),
  route(api.subjectAreas, teacher, ({ member }, { hasAITutoringOnly }) =>
    subjectAreas(member.id, { withTutorOnly: hasAITutoringOnly }),
  ),
  route(api.templates, teacher, () => classTemplates()),
  route(api.schoolClasses, teacher, ({ member }) => colleaguesClasses(member.id)),

  route(seatsApi.seating, teacher, ({ member }) => seatingOf(member.id)),
  route(seatsApi.choose, teacher, ({ member }, { studentIds }) => chooseSeats(member.id, studentIds)),

  route(api.classroom, viewsClassroom, ({ classroom }) => describe(classroom)),
  route(api.seatInfo, viewsClassroom, ({ classroom }) => seatsOf(classroom)),
  route(api.rename, editsClassroom, ({ classroom }, { name }) => changeSettings(classroom, { name })),
  route(api.setJoining, editsClassroom, ({ classroom }, { isJoinOpen, acceptsAutomatically }) =>
    changeSettings(classroom, { isJoinOpen, acceptsAutomatically }),
  ),
  route(api.setTutor, editsClassroom, ({ classroom }, { allowsTutor }) =>
    changeSettings(classroom, { allowsTutor }),
  ),
  route(api.replaceJoinCode, editsClassroom, ({ classroom }) => replaceJoinCode(classroom)),
  route(api.archive, ownsClassroom, ({ classroom }, { isArchived }) => setArchived(classroom, isArchived)),
  route(api.remove, ownsClassroom, ({ classroom }) => removeClassroom(classroom)),
  route(api.restore, ownsRemovedClassroom, ({ member, removed }) =>
    restoreClassroom({ id: removed.Id, teacherId: member.id }),
  ),

  route(standardsApi.inSubjectArea, teacher, ({ member }, { id, classroomID }) =>
    standardsInArea(member.id, id, classroomID),
  ),
  route(standardsApi.addToClasses, teacher, ({ member }, { standardID, classroomIDs }) =>
    addStandardToClasses(member.id, standardID, classroomIDs),
  ),
  route(standardsApi.addable, viewsClassroom, ({ classroom }) =>
    subjectAreas(classroom.teacherId, { except: classroom.standardIds }),
  ),
  route(standardsApi.modules, viewsClassroom, ({ classroom }, { standardId, ...wanted }) =>
    modulesOf(classroom.teacherId, standardId, wanted),
  ),
  route(api.addStandards, editsClassroom, ({ classroom }, { standards, subjectAreaId }) =>
    addStandards(classroom, standards, subjectAreaId),
  ),
  route(standardsApi.remove, editsClassroom, ({ classroom }, { standardId }) =>
    removeStandard(classroom, standardId),
  ),
  route(standardsApi.showInInsights, editsClassroom, ({ classroom }, { standardId }) =>
    showInInsights(classroom, standardId, true),
  ),
  route(standardsApi.hideFromInsights, editsClassroom, ({ classroom }, { standardId }) =>
    showInInsights(classroom, standardId, false),
  ),
  route(standardsApi.setActive, editsClassroom, ({ classroom }, { standardId }) =>
    openInsightsOn(classroom, standardId),
  ),
];
