import { useEffect } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { Classroom, Student } from '#shared/classrooms/schemas.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { toldApart } from '#shared/members/names.ts';
import { refresh } from '../runtime/queries.ts';
import { store, useAppDispatch, useAppSelector } from '../store.ts';
import { toast } from '../ui/toasts.tsx';
import { classInfoReceived, fetchClassInfo } from './classroom-slice.ts';
import { requests } from './requests-slice.ts';
import { seats } from './seats-slice.ts';
import { sortedStudents, students } from './students-slice.ts';

export type NamedStudent = Student & { name: string };

/** The class that this page is about. */
export function useClassroom(): Classroom & { canEdit: boolean; isOwner: boolean } {
  const classroom = orNotFound(useAppSelector((state) => state.classroom.classInfo));
  const { accessType, isArchived } = classroom;
  return { ...classroom, canEdit: accessType !== 'viewer' && !isArchived, isOwner: accessType === 'owner' };
}

/** Returns how to read again everything about the class that others can change. */
export function useClassroomRefresh(): () => void {
  const dispatch = useAppDispatch();
  const { Id } = useClassroom();
  return () => {
    if (store.getState().students.timestamp !== null) void dispatch(students.fetch(Id));
    void dispatch(fetchClassInfo(Id));
    void dispatch(requests.fetch(Id));
    void dispatch(seats.fetch(Id));
    refresh(insightsApi.insights, insightsApi.history, insightsApi.answers, tasksApi.list, tasksApi.detail);
    refresh(classroomsApi.invitations, rosterApi.groups, teachersApi.team, teachersApi.invitations);
  };
}

/** Returns how to take in a changed class, and say what changed. */
export function useClassChanged(): (classroom: Classroom, message?: string) => void {
  const dispatch = useAppDispatch();
  return (classroom, message) => {
    dispatch(classInfoReceived(classroom));
    if (message) toast(message);
  };
}

/** Reads the class's students, unless the page came with them. */
export function useStudents(): NamedStudent[] {
  const dispatch = useAppDispatch();
  const { Id } = useClassroom();
  useEffect(() => {
    const { timestamp, isLoading } = store.getState().students;
    if (timestamp === null && !isLoading) void dispatch(students.fetch(Id));
  }, [Id, dispatch]);
  return toldApart(useAppSelector(sortedStudents));
}
