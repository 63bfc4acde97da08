import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  type DepartmentTeachers,
  type SchoolOverview,
  schoolsApi,
  type SchoolTeacher,
  type SchoolTeachers,
} from '#shared/schools/api.ts';
import { call } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';

const teachersFailure = 'Error retrieving teachers information';

export const schoolTeachers = remoteData<SchoolTeachers | null, number>({
  name: 'schoolTeachers',
  empty: null,
  load: (id) => call(schoolsApi.teachers, { id }),
  failure: teachersFailure,
});

export const schoolOverview = remoteData<SchoolOverview | null, number>({
  name: 'school',
  empty: null,
  load: (id) => call(schoolsApi.overview, { id }),
  failure: 'Error retrieving overview information',
});

export const departmentTeachers = remoteData<DepartmentTeachers | null, number>({
  name: 'departments',
  empty: null,
  load: (id) => call(schoolsApi.departmentTeachers, { id }),
  failure: teachersFailure,
});

export const teacherAdded = createAction<SchoolTeacher>('schools/teacherAdded');
export const teacherStatusSet =
  createAction<Pick<SchoolTeacher, 'ID' | 'status'>>('schools/teacherStatusSet');

export const schoolTeachersSlice = createSlice({
  name: 'schoolTeachers',
  initialState: schoolTeachers.initialState,
  reducers: {
    teacherRemoved({ data }, { payload }: PayloadAction<number>) {
      if (data) data.teachers = without(payload, data.teachers);
    },
  },
  extraReducers(builder) {
    schoolTeachers.addCases(builder);
    builder
      .addCase(teacherAdded, ({ data }, { payload }) => {
        if (data) data.teachers = [payload, ...without(payload.ID, data.teachers)];
      })
      .addCase(teacherStatusSet, ({ data }, { payload }) => {
        if (data) data.teachers = withStatus(payload, data.teachers);
      });
  },
});

export const schoolSlice = createSlice({
  name: 'school',
  initialState: { ...schoolOverview.initialState, currentDepartmentId: null as number | null },
  reducers: {
    departmentChosen(state, { payload }: PayloadAction<number>) {
      state.currentDepartmentId = payload;
    },
  },
  extraReducers(builder) {
    schoolOverview.addCases(builder);
    builder.addMatcher(schoolOverview.received.match, (state) => {
      const ids = state.data?.overviewInfo.departments.map(({ id }) => id) ?? [];
      state.currentDepartmentId = keptOrFirst(state.currentDepartmentId, ids);
    });
  },
});

export const { teacherRemoved } = schoolTeachersSlice.actions;
export const { departmentChosen } = schoolSlice.actions;

export const departmentsSlice = createSlice({
  name: 'departments',
  initialState: departmentTeachers.initialState,
  reducers: {},
  extraReducers(builder) {
    departmentTeachers.addCases(builder);
    builder
      .addCase(teacherAdded, ({ data }, { payload }) => {
        const department = data?.departments[payload.departmentId ?? ''];
        if (department) department.teachers = [...without(payload.ID, department.teachers), payload];
      })
      .addCase(teacherStatusSet, ({ data }, { payload }) => {
        for (const department of Object.values(data?.departments ?? {}))
          department.teachers = withStatus(payload, department.teachers).filter(
            ({ status }) => status === 'Accepted',
          );
      });
  },
});

function without(id: number, teachers: SchoolTeacher[]): SchoolTeacher[] {
  return teachers.filter(({ ID }) => ID !== id);
}

function withStatus(
  change: Pick<SchoolTeacher, 'ID' | 'status'>,
  teachers: SchoolTeacher[],
): SchoolTeacher[] {
  return teachers.map((teacher) => (teacher.ID === change.ID ? { ...teacher, ...change } : teacher));
}

function keptOrFirst(current: number | null, ids: number[]): number | null {
  return ids.find((id) => id === current) ?? ids[0] ?? null;
}
