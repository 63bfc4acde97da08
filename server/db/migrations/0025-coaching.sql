-- Each kind of goal reads only some of `level`, `grade` and `subject_id`.
create table coaching_goals (
  member_id integer primary key references members on delete cascade,
  kind text not null check (kind in ('certificate', 'certificate-endorsement', 'course-endorsement', 'university-entrance')),
  level integer not null check (level between 1 and 3),
  grade text not null check (grade in ('achieved', 'merit', 'excellence')),
  subject_id integer references subjects,
  minutes integer not null check (minutes > 0)
);

-- Days here and below are Auckland's, like 2026-11-09.
create table coaching_exams (
  member_id integer not null references members on delete cascade,
  standard_id integer not null references standards,
  date text not null,
  primary key (member_id, standard_id)
);

-- A student's latest plan. `week` is its Monday, and `basis` is what it was made from, so that a change is noticed.
-- What is done is never stored for `activity_ids`: it is read from runs and progress.
create table coaching_plans (
  member_id integer primary key references members on delete cascade,
  week text not null,
  basis text not null,
  planned_at timestamptz not null,
  activity_ids integer[] not null,
  plan jsonb not null
);
