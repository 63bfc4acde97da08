-- `content` is the paper's questions and how it is marked.
create table papers (
  id integer generated always as identity primary key,
  author_id integer not null references members on delete cascade,
  title text not null check (title <> ''),
  content jsonb not null,
  version integer not null default 0,
  updated_at timestamptz not null
);
create index on papers (author_id);

-- One class sitting one paper. `content` is a copy, so that later edits to the paper change nothing here.
-- The classes of a common test, and their catch-ups, share `common_key`. A sitting outlives its class, for its students' sake.
create table sittings (
  id integer generated always as identity primary key,
  classroom_id integer references classrooms on delete set null,
  common_key text not null,
  kind text not null check (kind in ('first', 'catch-up', 'further')),
  follows_id integer references sittings on delete cascade,
  title text not null check (title <> ''),
  content jsonb not null,
  seed integer not null,
  is_on_paper boolean not null,
  opens_at timestamptz not null,
  closes_at timestamptz not null,
  minutes integer not null check (minutes > 0),
  start_code text,
  security jsonb not null,
  paused_at timestamptz,
  message text,
  released_at timestamptz,
  check (closes_at >= opens_at),
  check ((kind = 'first') = (follows_id is null))
);
create index on sittings (classroom_id, closes_at);
create index on sittings (common_key);
create index on sittings (follows_id);

-- The allowance is stored, and never the reason for it.
create table time_allowances (
  classroom_id integer not null references classrooms on delete cascade,
  member_id integer not null references members on delete cascade,
  minutes_per_hour integer not null check (minutes_per_hour > 0),
  primary key (classroom_id, member_id)
);
create index on time_allowances (member_id);

-- One student's script. It keeps their name, since it stays with the school if their account is deleted.
create table responses (
  id integer generated always as identity primary key,
  sitting_id integer not null references sittings on delete cascade,
  member_id integer references members on delete set null,
  first_name text not null,
  surname text not null,
  school_student_id text,
  seed integer not null,
  started_at timestamptz not null,
  deadline timestamptz not null,
  paused_at timestamptz,
  last_seen_at timestamptz not null,
  handed_in_at timestamptz,
  hand_in text check (hand_in in ('student', 'automatic', 'paper')),
  is_resubmission boolean not null default false,
  grade text check (grade in ('not-achieved', 'achieved', 'merit', 'excellence')),
  comment text not null default '',
  version integer not null default 0,
  released_at timestamptz,
  unique (sitting_id, member_id),
  check ((handed_in_at is null) = (hand_in is null))
);
create index on responses (member_id);
create index on responses (deadline) where handed_in_at is null;

-- A row for each question, made at the start. `writer` is the tab that last saved it, and `sequence` that tab's count.
-- `late_answer` holds a change that arrived after an automatic hand-in, until a teacher accepts or declines it.
create table answers (
  response_id integer not null references responses on delete cascade,
  position integer not null,
  answer jsonb,
  version integer not null default 0,
  writer text,
  sequence integer not null default 0,
  saved_at timestamptz,
  is_flagged boolean not null default false,
  late_answer jsonb,
  late_at timestamptz,
  automatic_mark double precision,
  misconception text,
  hand_mark double precision,
  comment text not null default '',
  annotations jsonb not null default '[]',
  mark_version integer not null default 0,
  primary key (response_id, position)
);

create table mark_changes (
  id bigint generated always as identity primary key,
  response_id integer not null references responses on delete cascade,
  position integer not null,
  cause text not null check (cause in ('hand', 'regrade', 'late-answer')),
  from_mark double precision,
  to_mark double precision,
  teacher_id integer references members on delete set null,
  changed_at timestamptz not null
);
create index on mark_changes (response_id);
create index on mark_changes (teacher_id);

-- A script in the sample, and the second teacher's marks for it once they are given.
create table check_marks (
  response_id integer primary key references responses on delete cascade,
  requester_id integer references members on delete set null,
  checker_id integer references members on delete set null,
  marks jsonb,
  note text not null default ''
);
create index on check_marks (requester_id);
create index on check_marks (checker_id);

create table banked_comments (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  type text not null check (type in ('praise', 'feedback', 'comment', 'warning')),
  text text not null check (text <> ''),
  unique (member_id, text)
);
