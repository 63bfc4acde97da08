import { combineSlices, configureStore } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import { timerSlice } from './access/timer-slice.ts';
import { breadcrumbsSlice } from './account/breadcrumbs-slice.ts';
import { menuSlice } from './account/menu-slice.ts';
import { modalsSlice } from './account/modals-slice.ts';
import { paymentInfoSlice, subscriptionSlice } from './billing/billing-slices.ts';
import { classroomSlice } from './classrooms/classroom-slice.ts';
import { requestsSlice } from './classrooms/requests-slice.ts';
import { seatsSlice } from './classrooms/seats-slice.ts';
import { studentsSlice } from './classrooms/students-slice.ts';
import { subjectAreasSlice } from './classrooms/subject-areas-slice.ts';
import { offeredSlice } from './enrolment/offered-slice.ts';
import { studentDashboardSlice } from './enrolment/student-dashboard-slice.ts';
import { masterySlice } from './learning/mastery-slice.ts';
import { progressSlice } from './learning/progress-slice.ts';
import { standardsSlice } from './learning/standards-slice.ts';
import { memberSlice } from './members/member-slice.ts';
import { rolesSlice } from './members/roles-slice.ts';
import { persisted, restore } from './runtime/persistence.ts';
import { departmentsSlice, schoolSlice, schoolTeachersSlice } from './schools/school-slices.ts';
import { standardsCreationSlice } from './studio/creation-slice.ts';

// Every slice is registered at the start, since redux-persist erases the stored state of one that a page lacks.
const reducer = combineSlices(
  menuSlice,
  modalsSlice,
  breadcrumbsSlice,
  memberSlice,
  rolesSlice,
  standardsSlice,
  progressSlice,
  masterySlice,
  timerSlice,
  classroomSlice,
  studentsSlice,
  requestsSlice,
  seatsSlice,
  subjectAreasSlice,
  studentDashboardSlice,
  offeredSlice,
  paymentInfoSlice,
  subscriptionSlice,
  schoolSlice,
  schoolTeachersSlice,
  departmentsSlice,
  standardsCreationSlice,
);

export const store = configureStore({
  // Laptops are shared: nothing listed here may hold another person's name, email or marks.
  reducer: persisted(reducer, {
    version: 1,
    keep: { menu: ['data'], classroom: ['activeStandards'], school: ['currentDepartmentId'] },
  }),
  middleware: (defaults) => defaults({ serializableCheck: false }),
});

export const restored = restore(store);

export const useAppDispatch = useDispatch.withTypes<typeof store.dispatch>();
export const useAppSelector = useSelector.withTypes<ReturnType<typeof reducer>>();
