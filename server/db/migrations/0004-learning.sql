create table subject_enrolments (
  member_id integer not null references members on delete cascade,
  subject_id integer not null references subjects,
  primary key (member_id, subject_id)
);

create table activity_progress (
  member_id integer not null references members on delete cascade,
  activity_id integer not null references activities,
  opened_at timestamptz not null,
  completed_at timestamptz,
  high_score integer check (high_score between 0 and 100),
  resume_seconds integer not null default 0,
  primary key (member_id, activity_id)
);

-- `schedule` is the FSRS card, and `due_at` repeats its date. `misconceptions` runs alongside `recent`, with '' for none.
-- `unsecured_tries` counts first tries since it was last secure, so it is 0 while it is secure.
create table masteries (
  member_id integer not null references members on delete cascade,
  sub_skill_id integer not null references sub_skills,
  recent boolean[] not null default '{}',
  misconceptions text[] not null default '{}',
  unsecured_tries integer not null default 0,
  last_tried_at timestamptz,
  is_start boolean not null default false,
  due_at timestamptz,
  schedule jsonb,
  primary key (member_id, sub_skill_id)
);

-- A row for the first try at a sub-skill, and for each time that it became secure or slipped.
create table mastery_changes (
  id bigint generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  sub_skill_id integer not null references sub_skills,
  is_secure boolean not null,
  changed_at timestamptz not null
);
create index on mastery_changes (member_id, sub_skill_id);

create table runs (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  kind text not null check (kind in ('activity', 'review', 'placement', 'mistakes', 'test')),
  activity_id integer references activities,
  standard_id integer references standards,
  length integer not null check (length > 0),
  started_at timestamptz not null,
  ends_at timestamptz,
  finished_at timestamptz,
  score integer check (score between 0 and 100),
  check ((kind = 'activity') = (activity_id is not null)),
  check ((kind = 'placement') = (standard_id is not null))
);
create index on runs (member_id, activity_id, id);
create unique index runs_one_open on runs (member_id, activity_id) where finished_at is null;

-- A test's answer waits in `draft`, and becomes an attempt when the test is handed in.
create table run_questions (
  run_id integer not null references runs on delete cascade,
  position integer not null,
  revision_id integer not null references question_revisions,
  seed integer not null,
  sub_skill_id integer not null references sub_skills,
  hints_used integer not null default 0,
  self_grade text,
  draft jsonb,
  draft_version integer not null default 0,
  primary key (run_id, position)
);
create index on run_questions (revision_id);

-- The key makes an answer safe to send twice. Its revision and seed are on the run's question.
-- No response means "I don't know", and no verdict that a person marks it.
create table attempts (
  run_id integer not null,
  position integer not null,
  try_number integer not null check (try_number > 0),
  response jsonb,
  is_correct boolean,
  misconception text,
  created_at timestamptz not null,
  primary key (run_id, position, try_number),
  foreign key (run_id, position) references run_questions on delete cascade
);
