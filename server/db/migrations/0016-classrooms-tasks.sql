create table student_groups (
  id integer generated always as identity primary key,
  classroom_id integer not null references classrooms on delete cascade,
  name text not null check (name <> '')
);
create unique index on student_groups (classroom_id, lower(name));

create table group_members (
  group_id integer not null references student_groups on delete cascade,
  member_id integer not null references members on delete cascade,
  primary key (group_id, member_id)
);
create index on group_members (member_id);

-- It lists either its activities, or the skills in which each student gets their own next grade.
create table tasks (
  id integer generated always as identity primary key,
  classroom_id integer not null references classrooms on delete cascade,
  title text not null check (title <> ''),
  note text not null,
  standard_ids integer[] not null,
  activity_ids integer[] not null,
  own_level_skill_ids integer[] not null,
  audience text not null check (audience in ('class', 'group', 'students')),
  group_id integer references student_groups on delete set null,
  starts_at timestamptz not null,
  due_at timestamptz not null,
  announced_at timestamptz,
  reported_at timestamptz,
  check (due_at > starts_at),
  check ((cardinality(activity_ids) = 0) <> (cardinality(own_level_skill_ids) = 0))
);
create index on tasks (classroom_id, due_at);
create index on tasks (starts_at) where announced_at is null;
create index on tasks (due_at) where reported_at is null;

-- `due_at` is the task's, or later with an extension. A row outlives its student's place in the class, in case they return.
create table assignments (
  task_id integer not null references tasks on delete cascade,
  member_id integer not null references members on delete cascade,
  activity_ids integer[] not null,
  due_at timestamptz not null,
  reminded_at timestamptz,
  primary key (task_id, member_id)
);
create index on assignments (member_id, due_at);
create index on assignments (due_at) where reminded_at is null;
