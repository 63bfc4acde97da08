import { expect, test } from 'vitest';
import { after } from '#tests/support/reducing.ts';
import {
  departmentChosen,
  departmentsSlice,
  departmentTeachers,
  schoolOverview,
  schoolSlice,
  schoolTeachers,
  schoolTeachersSlice,
  teacherAdded,
  teacherRemoved,
  teacherStatusSet,
} from '#widgets/schools/school-slices.ts';

const teacher = (ID, status = 'Accepted') => ({ ID, status, departmentId: 7 });
const overviewOf = (...ids) =>
  schoolOverview.received({ overviewInfo: { departments: ids.map((id) => ({ id })) } });

test("a teacher's request status changes in place, and a teacher can be removed", () => {
  const loaded = schoolTeachers.received({ teachers: [teacher(1, 'Pending'), teacher(2), teacher(3)] });
  const { data } = after(
    schoolTeachersSlice,
    loaded,
    teacherStatusSet({ ID: 1, status: 'Declined' }),
    teacherRemoved(2),
  );

  expect(data.teachers).toEqual([teacher(1, 'Declined'), teacher(3)]);
});

test('a department keeps only its accepted teachers', () => {
  const { data } = after(
    departmentsSlice,
    departmentTeachers.received({ departments: { 7: { teachers: [teacher(1), teacher(2)] } } }),
    teacherStatusSet({ ID: 1, status: 'Accepted' }),
    teacherStatusSet({ ID: 2, status: 'Removed' }),
    teacherAdded(teacher(3)),
  );

  expect(data.departments[7].teachers).toEqual([teacher(1), teacher(3)]);
});

test('the first department is current, until another is chosen and for as long as that one exists', () => {
  const current = (...actions) => after(schoolSlice, ...actions).currentDepartmentId;

  expect(current(overviewOf())).toBeNull();
  expect(current(overviewOf(4, 5))).toBe(4);
  expect(current(overviewOf(4, 5), departmentChosen(5), overviewOf(4, 5))).toBe(5);
  expect(current(overviewOf(4, 5), departmentChosen(5), overviewOf(4))).toBe(4);
});
