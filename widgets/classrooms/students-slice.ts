import { createAsyncThunk, createSelector, createSlice } from '@reduxjs/toolkit';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { Student } from '#shared/classrooms/schemas.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { bySurname } from '#shared/members/names.ts';
import { call } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';

type SortOrder = 'NONE' | 'ASC' | 'DESC';

export const students = remoteData<Student[], number>({
  name: 'students',
  empty: [],
  load: (id) => call(classroomsApi.students, { id }),
  failure: 'Something bad happened while getting students',
});

export const deleteStudent = createAsyncThunk(
  'students/delete',
  (student: { id: number; studentId: number }, { rejectWithValue }) =>
    call(rosterApi.deleteStudent, student).catch(rejectWithValue),
);

const initialState = {
  ...students.initialState,
  sortOrder: 'NONE' as SortOrder,
  /** The status with which the server last refused a removal. */
  deleteStatus: null as number | null,
};

export const studentsSlice = createSlice({
  name: 'students',
  initialState,
  reducers: {
    sortToggled(state) {
      state.sortOrder = state.sortOrder === 'DESC' ? 'ASC' : 'DESC';
    },
  },
  extraReducers(builder) {
    students.addCases(builder);
    builder
      .addCase(deleteStudent.fulfilled, (state, { meta }) => {
        state.data = state.data.filter(({ id }) => id !== meta.arg.studentId);
        state.deleteStatus = null;
      })
      .addCase(deleteStudent.rejected, (state, { payload }) => {
        if (payload instanceof Refusal) state.deleteStatus = payload.status;
      });
  },
  selectors: {
    sortedStudents: createSelector([(state: typeof initialState) => state], ({ data, sortOrder }) => {
      if (sortOrder === 'NONE') return data;
      return sortOrder === 'ASC' ? data.toSorted(bySurname) : data.toSorted(bySurname).reverse();
    }),
  },
});

export const { sortToggled } = studentsSlice.actions;
export const { sortedStudents } = studentsSlice.selectors;
