-- Only staff record `staff_domains`, since a confirmed address on one verifies a teacher.
create table school_settings (
  school_id integer primary key references schools,
  staff_domains text[] not null default '{}',
  student_domains text[] not null default '{}',
  join_token text unique,
  rolled_over_at timestamptz
);

create table departments (
  id integer generated always as identity primary key,
  school_id integer not null references schools,
  name text not null check (name <> ''),
  head_id integer references members on delete set null
);
create unique index on departments (school_id, lower(name));
create index on departments (head_id);

-- A pending row with a member is their request. One without is an invitation, which its token or a confirmed address answers.
create table school_teachers (
  id integer generated always as identity primary key,
  school_id integer not null references schools,
  member_id integer references members on delete cascade,
  first_name text not null,
  surname text not null,
  email text check (email = lower(email)),
  status text not null check (status in ('Pending', 'Accepted', 'Declined', 'Removed')),
  was_refused boolean not null default false,
  is_admin boolean not null default false,
  department_id integer references departments on delete set null,
  token_hash text unique,
  changed_at timestamptz not null,
  unique (member_id, school_id),
  check ((member_id is null) = (token_hash is not null))
);
create index on school_teachers (school_id);
create unique index on school_teachers (email, school_id) where member_id is null;

-- The photo is here, and not in the file store, so that the decision's own transaction deletes it.
create table verifications (
  member_id integer primary key references members on delete cascade,
  subjects text[] not null default '{}',
  photo bytea,
  submitted_at timestamptz,
  is_declined boolean not null default false,
  note text not null default ''
);

-- A class that an admin has placed. Any other belongs to its owner's department.
create table department_classes (
  classroom_id integer primary key references classrooms on delete cascade,
  department_id integer not null references departments on delete cascade
);

create view class_departments as
  select classrooms.id as classroom_id, departments.id as department_id, departments.head_id
  from classrooms
  join departments on departments.school_id = classrooms.school_id and departments.id = coalesce(
    (select department_id from department_classes where classroom_id = classrooms.id),
    (select department_id from school_teachers where school_id = classrooms.school_id and member_id =
      (select min(member_id) from classroom_teachers where classroom_id = classrooms.id and access_type = 'owner')));

-- The invoice's own facts are kept apart, since a later change of seats or dates must not rewrite it.
create table licences (
  id integer generated always as identity primary key,
  school_id integer not null references schools,
  seat_pool_id integer not null references seat_pools,
  purchase_order text,
  invoiced_cents integer not null check (invoiced_cents >= 0),
  invoiced_for text not null,
  issued_at timestamptz not null,
  reminded_days integer,
  is_end_told boolean not null default false
);
create index on licences (school_id);

-- `lists` holds only the names, emails, ids and years that were read from a request's files.
create table licence_requests (
  id integer generated always as identity primary key,
  kind text not null check (kind in ('pilot', 'classes', 'plans', 'lists', 'renewal')),
  member_id integer references members on delete cascade,
  first_name text not null,
  surname text not null,
  email text not null,
  school_id integer references schools,
  unlisted_school text,
  seats integer,
  message text not null default '',
  lists jsonb,
  licence_id integer references licences,
  created_at timestamptz not null,
  closed_at timestamptz
);
create index on licence_requests (member_id);

-- The roll outlasts any one licence. An invited student's seat is kept for them.
create table school_students (
  id integer generated always as identity primary key,
  school_id integer not null references schools,
  member_id integer references members on delete cascade,
  first_name text not null,
  surname text not null,
  email text check (email = lower(email)),
  student_id text,
  state text not null check (state in ('invited', 'requested', 'member')),
  has_seat boolean not null,
  -- From the school's list. It stands in while the student's account has no year.
  listed_year integer,
  token_hash text unique,
  unique (member_id, school_id),
  check (member_id is not null or (state = 'invited' and email is not null))
);
create index on school_students (school_id);
create index on school_students (email) where state = 'invited';

-- `list` goes when the import ends, and the row after 30 days.
create table roll_imports (
  id integer generated always as identity primary key,
  school_id integer not null references schools,
  actor_id integer not null references members on delete cascade,
  file_name text not null,
  list jsonb,
  report jsonb not null,
  steps integer not null,
  steps_done integer not null default 0,
  failure text,
  created_at timestamptz not null
);
create index on roll_imports (actor_id);
create unique index on roll_imports (school_id) where list is not null;

-- `waiting_for` are the invited teachers who get the class when they join. Until the first does, its caretaker owns it.
create table imported_classes (
  school_id integer not null references schools,
  source_id text not null,
  classroom_id integer not null references classrooms on delete cascade,
  waiting_for integer[] not null,
  caretaker_id integer references members on delete set null,
  primary key (school_id, source_id)
);
create index on imported_classes (classroom_id);
create index on imported_classes (caretaker_id);
